#include "oddjobs/jobs/bag_drop/rules/rules.hpp"

#include "benday/core/assert.hpp"
#include "oddjobs/jobs/bag_drop/rules/puzzle/controls.hpp"
#include "oddjobs/jobs/bag_drop/rules/rush/controls.hpp"

#include <algorithm>

namespace oddjobs::bag_drop {
namespace {

using benday::Input;
using benday::Outcome;

void fire_events(Rush& rush, const Input& input, Events& events) {
    if (input.fires("bag")) {
        rush.hurry_next_bag(0);
    }
    if (input.fires("missed-flight")) {
        rush.lose_oldest_bag(events);
    }
    if (input.fires("breakdown")) {
        rush.break_belt(0, events);
    }
    if (input.fires("gate-change")) {
        rush.change_gates(0, events);
    }
    if (input.fires("odd-bags")) {
        rush.send_odd_bags(0);
    }
}

/// A puzzle waits for ever. It is lost only by giving up on a failure.
void step_puzzle(State& state, std::span<const Input> inputs) {
    bool gives_up = false;
    for (std::size_t seat = 0; seat < state.cursors.size(); ++seat) {
        take_input(*state.puzzle, state.cursors[seat], inputs[seat], state.events);
        gives_up =
            gives_up || std::ranges::count(inputs[seat].commands, benday::Command{"resign"}) > 0;
    }
    state.puzzle->step(state.events);
    if (state.run() && state.run()->is_won()) {
        state.outcome = Outcome::won;
    } else if (gives_up && state.failure()) {
        state.outcome = Outcome::lost;
    }
}

/// Versus decides for itself who has won.
void step_rush(State& state, std::span<const Input> inputs) {
    Rush& rush = *state.rush;
    for (int seat = 0; seat < std::ssize(state.cursors); ++seat) {
        fire_events(rush, inputs[seat], state.events);
        take_input(rush, state.cursors[seat], seat, inputs[seat], state.events);
    }
    rush.step(state.events);
    const std::optional<int> goal = rush.terms().goal;
    if (state.is_versus()) {
        return;
    }
    if (goal && state.delivered() >= *goal) {
        state.outcome = Outcome::won;
    } else if (rush.lives(0) == 0) {
        state.outcome = Outcome::lost;
    }
}

} // namespace

void step(State& state, std::span<const Input> inputs) {
    BENDAY_ASSERT(inputs.size() >= state.cursors.size());
    if (state.outcome != Outcome::running) {
        return;
    }
    state.events.start_tick();
    (state.rush ? step_rush : step_puzzle)(state, inputs);
    ++state.tick;
}

} // namespace oddjobs::bag_drop
