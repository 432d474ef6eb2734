#include "oddjobs/career/wares.hpp"

#include "oddjobs/art/wardrobe.hpp"
#include "oddjobs/jobs/sundae_drive/trade/progress.hpp"
#include "oddjobs/jobs/wobble_league/club/fixture.hpp"

namespace oddjobs {

std::string_view name_of(Rack rack) {
    constexpr std::array<std::string_view, racks.size()> names{"skins", "hats", "paints"};
    return names.at(static_cast<std::size_t>(rack));
}

std::span<const std::string_view> names_on(Rack rack) {
    if (rack == Rack::skins) {
        return art::skin_names;
    }
    if (rack == Rack::hats) {
        return wobble_league::hat_names;
    }
    return sundae_drive::livery_names;
}

std::string_view Ware::name() const {
    return names_on(rack)[index];
}

} // namespace oddjobs
