#include "oddjobs/jobs/bag_drop/highlights.hpp"

#include "benday/play/highlights.hpp"

namespace oddjobs::bag_drop {

std::vector<benday::Highlight> highlights_of(const State& state) {
    using enum Happening;
    static constexpr auto notable = std::to_array<benday::Notable<Happening>>({
        {scored, "sorted"},
        {mended, "mended", 3},
        {jammed, "jammed", 5, true},
        {went_astray, "misrouted", 6, true},
        {smashed, "wrecked", 8, true},
    });
    if (!state.rush) {
        return {};
    }
    // What no seat has done is blamed on whoever has the nearest junction.
    std::vector<Event> events(state.events.begin(), state.events.end());
    for (Event& event : events) {
        event.seat = event.seat < 0 ? state.rush->owner_near(event.at) : event.seat;
    }
    return highlights_among(events, notable, static_cast<int>(state.cursors.size()));
}

} // namespace oddjobs::bag_drop
