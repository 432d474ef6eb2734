#include "oddjobs/jobs/wobble_league/sports/soccer.hpp"

#include "oddjobs/jobs/wobble_league/rules/referee.hpp"
#include "oddjobs/jobs/wobble_league/rules/setting_up.hpp"
#include "oddjobs/jobs/wobble_league/sports/sport.hpp"

#include <algorithm>
#include <cmath>

namespace oddjobs::wobble_league {
namespace {

constexpr int slow_motion = 3; ///< Ticks to a step.

bool is_in_goal(vec3 centre) {
    return std::abs(centre.x) > goal_line + 0.5f * ball_radius &&
           std::abs(centre.z) < goal_half_width && centre.y > 0;
}

/// A shot that is about to cross the line, unless somebody gets to it.
bool is_goal_bound(const State& state, const Ball& ball) {
    constexpr float seconds_ahead = 0.16f;
    constexpr float slowest = 7;
    const vec3 velocity = state.world.velocity(ball.body);
    const vec3 soon = state.centre_of(ball) + raised(on_ground(velocity)) * seconds_ahead;
    return std::abs(velocity.x) > slowest && ball.holder == nobody && is_in_goal(soon) &&
           std::abs(soon.z) < goal_half_width - ball_radius &&
           soon.y < crossbar_height - ball_radius;
}

/// The goal is given to whoever of the scoring team touched the ball last. If none has, it is an
/// own goal.
void give_goal(State& state, const Ball& ball) {
    constexpr int cheering_steps = 42;
    const vec3 centre = state.centre_of(ball);
    const int team = centre.x > 0 ? 0 : 1;
    const int scorer = ball.last_of_team.at(team);
    ++state.points.at(team);
    if (scorer != nobody) {
        ++state.animals.at(scorer).points;
    }
    // The net takes its pace, so that it stays in.
    state.world.set_velocity(ball.body, benday::raised(benday::limited(
                                            on_ground(state.world.velocity(ball.body)), 2.5f)));
    state.kicking_off = 1 - team;
    state.report({Happening::goal, centre, scorer == nobody ? ball.last_seat : scorer, team});
    state.tempo.ticks_per_step = slow_motion;
    stop_play(state, cheering_steps);
}

class Soccer : public SportRules {
public:
    void set_up(State& state) const override {
        state.add_ball();
        for (const float side : {-1.0f, 1.0f}) {
            for (std::vector<vec2> wing : goal_wings(state.plan())) {
                std::ranges::for_each(wing, [side](vec2& corner) { corner.x *= side; });
                add_upright(state, wing, {-1, 2 * ceiling}, kind::fence);
            }
            const Zone mouth{{side * (goal_line + goal_depth), 0}, {goal_depth, goal_half_width}};
            add_upright(state, mouth.corners(), {crossbar_height, 2 * ceiling}, kind::fence);
            const Zone net{{side * (goal_line + goal_depth + 0.5f), 0}, {0.5f, goal_half_width}};
            add_upright(state, net.corners(), {-1, crossbar_height});
        }
    }

    void judge(State& state) const override {
        const bool is_close = std::ranges::any_of(
            state.balls, [&](const Ball& ball) { return is_goal_bound(state, ball); });
        state.tempo.ticks_per_step = is_close ? slow_motion : 1;
        for (const Ball& ball : state.balls) {
            if (state.phase == Phase::play && is_in_goal(state.centre_of(ball))) {
                give_goal(state, ball);
            }
        }
    }

    bool is_settled(const State& state, int leader) const override {
        return state.lead_of(leader) >= state.tuning.goals_ahead;
    }
};

} // namespace

std::vector<std::vector<vec2>> goal_wings(const Plan& plan) {
    const vec2 half_size{half_pitch.x - goal_line, half_pitch.y};
    std::vector<std::vector<vec2>> wings;
    for (const float side : {-1.0f, 1.0f}) {
        const Zone wing{{goal_line + half_size.x, side * (goal_half_width + half_size.y)},
                        half_size};
        wings.push_back(plan.clipped(wing.corners()));
    }
    return wings;
}

const SportRules& soccer_rules() {
    static const Soccer rules;
    return rules;
}

} // namespace oddjobs::wobble_league
