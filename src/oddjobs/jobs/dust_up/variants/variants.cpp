#include "oddjobs/jobs/dust_up/variants/variants.hpp"

#include "oddjobs/jobs/dust_up/variants/spell_twist.hpp"

namespace oddjobs::dust_up {

benday::VariantList<State> variants() {
    const auto name_of = [](Twist twist) {
        return twist_names.at(static_cast<std::size_t>(twist));
    };
    return {{benday::VariantKind::twist, name_of(Twist::gravity_off), make_gravity_off},
            {benday::VariantKind::twist, name_of(Twist::lights_out), make_lights_out},
            {benday::VariantKind::twist, name_of(Twist::airlock), make_airlock},
            {benday::VariantKind::twist, name_of(Twist::spin), make_spin},
            {benday::VariantKind::twist, name_of(Twist::inspector), make_inspector}};
}

std::string_view twist_after(std::string_view twist) {
    const std::span twists = std::span(twist_names).subspan(1);
    const int index = benday::find_name(twists, twist).value_or(-1);
    return twists[(index + 1) % twists.size()];
}

std::string_view twist_for_seed(std::string_view seed) {
    return benday::Random(seed, "twist").pick(std::span(twist_names).subspan(1));
}

} // namespace oddjobs::dust_up
