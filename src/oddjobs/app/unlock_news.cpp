#include "oddjobs/app/unlock_news.hpp"

#include "oddjobs/book/ware_stands.hpp"

namespace oddjobs {
namespace {

std::set<Ware> wares_owned(const Save& save) {
    std::set<Ware> owned;
    for (const Rack& rack : all_racks()) {
        for (int index = 0; index < std::ssize(rack.wares); ++index) {
            if (owns(save, {rack.name, index})) {
                owned.insert({rack.name, index});
            }
        }
    }
    return owned;
}

} // namespace

UnlockNews::UnlockNews(const Save& save) : owned_(wares_owned(save)) {}

void UnlockNews::update(Context& context) {
    constexpr float share_of_height = 0.2f;
    const Save& save = *context.profile.save;
    for (const Ware ware : wares_owned(save)) {
        if (owned_.insert(ware).second && !save.bought.contains(ware)) {
            const benday::Locale& locale = context.stage.locale();
            const vec2 pixels{
                std::ceil(share_of_height * static_cast<float>(context.stage.size().y))};
            context.toasts.add(
                {.heading = locale.text(benday::key_for("RACK_", ware.rack) + "_NEW"),
                 .text = name_of(locale, ware),
                 .cue = "unlock",
                 .picture = WareStands(context).photograph(ware, pixels)});
        }
    }
}

} // namespace oddjobs
