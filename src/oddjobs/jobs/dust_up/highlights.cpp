#include "oddjobs/jobs/dust_up/highlights.hpp"

#include "benday/play/highlights.hpp"

namespace oddjobs::dust_up {

std::vector<benday::Highlight> highlights_of(const State& state) {
    using enum Happening;
    static constexpr auto notable = std::to_array<benday::Notable<Happening>>({
        {broke, "wrecked", 2},
        {cleaned, "polished", 2},
        {dodged, "dodged", 4},
        {shoved, "clobbered", 3, true},
        {tripped, "clobbered", 4, true},
        {bonked, "clobbered", 5, true},
        {pelted, "clobbered", 6, true},
        {bounced, "clobbered", 6, true},
        {whirled, "whirled", 7},
        {bitten, "swallowed", 8, true},
        {plugged, "swallowed", 8, true},
    });
    return highlights_among(state.events, notable, state.seats());
}

} // namespace oddjobs::dust_up
