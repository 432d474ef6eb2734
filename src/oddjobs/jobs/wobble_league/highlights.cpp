#include "oddjobs/jobs/wobble_league/highlights.hpp"

#include "benday/play/highlights.hpp"

namespace oddjobs::wobble_league {

std::vector<benday::Highlight> highlights_of(const State& state) {
    using enum Happening;
    static constexpr auto notable = std::to_array<benday::Notable<Happening>>({

        {ducked, "dodged", 4},
        {crowned, "crowned", 4},
        {tangled, "tangled", 5},
        {fell, "fell", 6, false, -22},
        {ring_out, "fell", 7},
        {flattened, "squashed", 8, true, 55},
    });
    const int seats = state.fixture.teams.seats;
    std::vector<benday::Highlight> highlights = highlights_among(state.events, notable, seats);
    for (const Event& event : state.events) {
        if (event.seat == nobody || event.seat >= seats) {
            continue;
        }
        if (event.what == knocked) {
            highlights.push_back(
                {"clobbered", event.seat, 2, true, event.other < seats ? event.other : event.seat});
        } else if (event.what == goal) {
            const bool is_own = state.team_of(event.seat) != event.team;
            highlights.push_back({is_own ? "own_goal" : "goal", event.seat, is_own ? 10 : 9});
        } else if (event.what == bomb_burst && state.is_playing(Sport::hot_potato)) {
            highlights.push_back({"blown_up", event.seat, 8, true});
        }
    }
    return highlights;
}

} // namespace oddjobs::wobble_league
