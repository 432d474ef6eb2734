#include "oddjobs/jobs/dust_up/highlights.hpp"

#include "benday/play/highlights.hpp"

#include <algorithm>
#include <cstdlib>

namespace oddjobs::dust_up {

namespace {

/// A knock is reported where its victim stands.
int seat_nearest(const State& state, ivec2 place) {
    const auto distance = [&](const Alien& alien) {
        return state.house.ring.distance(alien.at.x, place.x) + std::abs(alien.at.y - place.y);
    };
    return static_cast<int>(std::ranges::min_element(state.aliens, {}, distance) -
                            state.aliens.begin());
}

} // namespace

std::vector<benday::Highlight> highlights_of(const State& state) {
    using enum Happening;
    static constexpr auto notable = std::to_array<benday::Notable<Happening>>({
        {broke, "wrecked", 2},
        {cleaned, "polished", 2},
        {dodged, "dodged", 4},

        {whirled, "whirled", 7},
        {bitten, "swallowed", 8, true},
        {plugged, "swallowed", 8, true},
    });
    static constexpr auto knocks = std::to_array<benday::Notable<Happening>>({
        {shoved, "clobbered", 3, true},
        {tripped, "clobbered", 4, true},
        {bonked, "clobbered", 5, true},
        {pelted, "clobbered", 6, true},
        {bounced, "clobbered", 6, true},
    });
    std::vector<benday::Highlight> highlights =
        highlights_among(state.events, notable, state.seats());
    for (const Event& event : state.events) {
        for (const benday::Highlight& knock :
             highlights_among(std::array{event}, knocks, state.seats())) {
            highlights.emplace_back(knock).victim = seat_nearest(state, event.at);
        }
    }
    return highlights;
}

} // namespace oddjobs::dust_up
