#include "oddjobs/jobs/wobble_league/bot/tactics.hpp"
#include "oddjobs/jobs/wobble_league/sports/soccer.hpp"

namespace oddjobs::wobble_league {

/// The nearest of a team plays the ball. The others drop back between it and their goal, and go for
/// any rival who comes close.
Intent soccer_tactics(const Outlook& outlook) {
    const Ball* ball = outlook.nearest_ball();
    if (ball == nullptr) {
        return {.toward = outlook.here / 2.0f};
    }
    const vec2 their_goal{(goal_line + 1) * (outlook.self.team == 0 ? 1.0f : -1.0f), 0};
    const vec2 there = outlook.heading_of(ball->body);
    if (!outlook.is_mate_nearer(there)) {
        return play_ball(outlook, *ball, their_goal);
    }
    const float depth = outlook.seat % 4 < 2 ? 0.5f : 0.4f;
    return pick_on_passer_by(outlook, 3.5f).value_or(Intent{glm::mix(there, -their_goal, depth)});
}

} // namespace oddjobs::wobble_league
