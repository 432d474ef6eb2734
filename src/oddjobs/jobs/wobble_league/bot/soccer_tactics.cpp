#include "oddjobs/jobs/wobble_league/bot/tactics.hpp"

namespace oddjobs::wobble_league {

/// The nearer of two plays the ball. The other drops back between it and their goal, and barges any
/// rival who comes close.
Intent soccer_tactics(const Outlook& outlook) {
    const State& state = outlook.state;
    if (!state.ball || state.phase == Phase::cheering) {
        return {.toward = outlook.here, .jumps = true};
    }
    const vec2 their_goal{(half_pitch.x + 1) * (outlook.self.team == 0 ? 1 : -1), 0};
    const vec2 ball = outlook.heading_of(state.ball->body);
    if (!outlook.is_mate_nearer(ball)) {
        return play_ball(outlook, *state.ball, their_goal);
    }
    if (const Animal* rival = outlook.nearest_rival()) {
        const vec2 there = outlook.heading_of(rival->body);
        if (outlook.self.dash_rest == 0 && benday::within(there, outlook.here, 3)) {
            return {.toward = there, .dashes = true};
        }
    }
    return {.toward = glm::mix(ball, -their_goal, 0.5f)};
}

} // namespace oddjobs::wobble_league
