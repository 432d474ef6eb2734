#include "oddjobs/jobs/wobble_league/bot/tactics.hpp"
#include "oddjobs/jobs/wobble_league/sports/crown.hpp"

#include <vector>

namespace oddjobs::wobble_league {
namespace {

std::vector<int> rivals_of(const Outlook& outlook) {
    std::vector<int> rivals;
    for (int other = 0; other < std::ssize(outlook.state.animals); ++other) {
        const Animal& animal = outlook.state.animals[other];
        if (animal.team != outlook.self.team && animal.doing != Doing::away) {
            rivals.push_back(other);
        }
    }
    return rivals;
}

Intent go_for(const Outlook& outlook, int rival) {
    return rival == nobody ? Intent{}
                           : attack(outlook, rival, 2.0f * outlook.place_of(rival) - outlook.here);
}

} // namespace

/// It runs for a loose crown, hunts a rival who wears it, guards a team-mate who does, and keeps
/// away from everybody with it on its own head.
Intent crown_tactics(const Outlook& outlook) {
    const State& state = outlook.state;
    if (state.holder == outlook.seat) {
        return flee(outlook, rivals_of(outlook));
    }
    if (state.holder == nobody) {
        const Ball& crown = crown_of(state);
        const vec2 there = crown.is_away ? vec2{} : outlook.heading_of(crown.body);
        const float distance = glm::distance(there, outlook.here);
        const bool dashes =
            outlook.can_dash() && distance > 3 && distance < 5 && outlook.has_ground_to(there);
        return {.toward = there, .move = dashes ? Move::barge : Move::none};
    }
    return go_for(outlook, state.team_of(state.holder) == outlook.self.team
                               ? outlook.nearest_rival()
                               : state.holder);
}

/// With the potato it goes for the nearest rival. Without it, it keeps away from a rival who has
/// it.
Intent hot_potato_tactics(const Outlook& outlook) {
    const State& state = outlook.state;
    if (state.holder == nobody) {
        return flee(outlook, rivals_of(outlook));
    }
    if (state.team_of(state.holder) == outlook.self.team) {
        return go_for(outlook, outlook.nearest_rival());
    }
    return flee(outlook, std::array{state.holder});
}

} // namespace oddjobs::wobble_league
