#include "oddjobs/jobs/sundae_drive/rules/stunts.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/jobs/sundae_drive/city/site_layout.hpp"
#include "oddjobs/jobs/sundae_drive/rules/counter.hpp"
#include "oddjobs/jobs/sundae_drive/rules/crowd.hpp"
#include "oddjobs/jobs/sundae_drive/rules/days.hpp"
#include "oddjobs/jobs/sundae_drive/rules/sales.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace oddjobs::sundae_drive {
namespace {

using benday::seconds_per_tick;

/// Bounces the ball off whatever has pushed it to `clear`, which was moving at `velocity`.
float bounce_ball(Ball& ball, vec2 clear, vec2 velocity = {}) {
    constexpr float liveliness = 1.6f;
    const vec2 normal = benday::direction_of(clear - ball.position, {});
    const float closing = std::max(glm::dot(velocity - ball.velocity, normal), 0.0f);
    ball.position = clear;
    ball.velocity += normal * (liveliness * closing);
    return closing;
}

void roll_ball(State& state, const Block& school, const Footprint& goal) {
    constexpr float drag = 0.9f; // A second.
    constexpr float heard_from = 2;
    constexpr int cheering_ticks = benday::to_ticks(3);
    if (!state.ball || state.ball->chunk != school.chunk ||
        state.ball->ticks_in_goal > cheering_ticks) {
        state.ball = Ball{.chunk = school.chunk, .position = penalty_spot(goal)};
    }
    Ball& ball = *state.ball;
    if (ball.ticks_in_goal > 0) {
        ++ball.ticks_in_goal;
        return;
    }
    ball.velocity -= ball.velocity * (drag * seconds_per_tick);
    ball.position += ball.velocity * seconds_per_tick;
    const benday::Vehicle& truck = state.truck.body;
    if (bounce_ball(ball, truck.footprint().push_out(ball.position, ball_radius), truck.velocity) >
        heard_from) {
        state.events.push_back({.what = Happening::kicked, .at = ball.position});
    }
    for (const Prop& prop : school.props) {
        if (facts_of(prop.kind).build != PropFacts::Build::open && !prop.topples()) {
            bounce_ball(ball, prop.ground.push_out(ball.position, ball_radius));
        }
    }
    bounce_ball(ball, school.keep_in_bounds(ball.position, ball_radius));
    if (goal.contains(ball.position)) {
        ball.ticks_in_goal = 1;
        pull_off_stunt(state, Happening::scored);
    }
}

/// From a hill's pitch the crew sees the regions round it.
void admire_view(State& state, const Block& hill) {
    if (state.truck.stop.grade > 0 && !visit_to(state, hill.chunk).has_stunt) {
        hear_of_regions(state.progress, hill.region.id, 2);
        state.truck.gazing_ticks = landmark_ticks;
        pull_off_stunt(state, Happening::saw_view);
    }
}

/// It picks a place that a cone has still to pass on its way to the customer.
void send_gull(State& state) {
    constexpr int between_gulls = benday::to_ticks(7);
    for (const Hand& hand : state.hands) {
        const auto first = static_cast<int>(hand.cone.place) + 1;
        const auto last = static_cast<int>(counters_end(state)) - 1;
        if (hand.is_at_counter && hand.target != nobody && !hand.cone.treat.scoops.empty() &&
            first <= last) {
            state.gull = Gull{.place = static_cast<float>(state.random.between(first, last))};
            state.next_gull_at = state.tick + between_gulls;
            state.tell(Happening::gull_cried);
            return;
        }
    }
}

void fly_gull(State& state, Gull& gull) {
    constexpr float beak_reach = 0.45f;
    const bool is_pecking = ++gull.ticks > Gull::dive_ticks && !gull.is_fed;
    for (int seat = 0; is_pecking && seat < std::ssize(state.hands); ++seat) {
        const Build& cone = state.hands[seat].cone;
        if (!gull.is_fed && !cone.treat.scoops.empty() &&
            std::abs(cone.place - gull.place) < beak_reach) {
            gull.is_fed = true;
            lose_top_scoop(state, seat, Happening::gull_stole);
        }
    }
    if (gull.ticks > Gull::dive_ticks + Gull::peck_ticks) {
        state.gull.reset();
    }
}

} // namespace

bool pull_off_stunt(State& state, Happening what) {
    constexpr int drawn = 3;
    Visit& visit = visit_to(state, state.city.origin());
    const bool is_first = !std::exchange(visit.has_stunt, true);
    const int reward = is_first ? state.tuning.days.stunt_reward : 0;
    visit.taken -= is_first ? drawn : 0;
    earn(state, &Ledger::rewards, reward);
    state.tell(what, reward);
    return is_first;
}

void play_at_sites(State& state) {
    const Block& block = state.city.middle();
    if (block.goal) {
        roll_ball(state, block, *block.goal);
    } else {
        state.ball.reset();
    }
    if (block.site == Site::hill) {
        admire_view(state, block);
    }
    if (state.gull) {
        fly_gull(state, *state.gull);
    } else if (block.site == Site::seafront && state.tick >= state.next_gull_at &&
               range_of(state.progress, state.tuning).scoops > 1) {
        send_gull(state);
    }
}

} // namespace oddjobs::sundae_drive
