#include "oddjobs/jobs/bin_day/rules/time_machine.hpp"

#include "benday/core/state_reader.hpp"
#include "benday/core/state_writer.hpp"

#include <algorithm>

namespace oddjobs::bin_day {
namespace {

bool is_running_away(const State& state) {
    return is_storm(state) && state.ledger.rewinds == time_machine_pieces;
}

/// In the ledger's ticks.
int charged_at(const State& state) {
    const Tuning& tuning = state.tuning();
    return state.ledger.rewind.playing.end +
           (is_storm(state) ? tuning.storm.recharge_ticks : tuning.time_machine.recharge_ticks);
}

void set_off(State& state, int seat) {
    Ledger& ledger = state.ledger;
    const Tuning& tuning = state.tuning();
    const int clock = state.world.clock;
    const vec2 truck = state.world.truck.pose.position;
    ++ledger.rewinds;
    ledger.is_rewinding = true;
    ledger.rewind = {.from_clock = clock,
                     .to_clock =
                         std::max(clock - tuning.time_machine.back_ticks, state.past.earliest()),
                     .playing = {ledger.tick, ledger.tick + tuning.time_machine.play_ticks}};
    state.announce({Happening::rewind_began, truck, seat});
    if (is_running_away(state)) {
        ledger.rewind.to_clock = state.past.earliest();
        ledger.rewind.playing.end = ledger.tick + tuning.storm.runaway_ticks;
        state.announce({Happening::piece_blew_off, truck});
        state.announce({Happening::ran_away, truck});
    }
}

void finish(State& state) {
    if (is_running_away(state)) {
        state.world.ending = Ending::ran_away;
        return;
    }
    const vec2 truck = state.world.truck.pose.position;
    state.ledger.is_rewinding = false;
    state.announce({Happening::rewind_ended, truck});
    if (is_storm(state)) {
        state.announce({Happening::piece_blew_off, truck});
    }
}

} // namespace

bool is_storm(const State& state) {
    return state.level->extras.story == Story::storm;
}

int rewinds_left(const State& state) {
    if (!is_fitted(*state.level, PowerUp::time_machine)) {
        return 0;
    }
    const int uses = is_storm(state) ? time_machine_pieces : state.tuning().time_machine.uses;
    return uses - state.ledger.rewinds;
}

int recharge_ticks_left(const State& state) {
    return std::max(charged_at(state) - state.ledger.tick, 0);
}

bool can_rewind(const State& state) {
    return rewinds_left(state) > 0 && recharge_ticks_left(state) == 0;
}

int pieces_blown_off(const State& state) {
    if (!is_storm(state)) {
        return 0;
    }
    const bool is_still_to_blow = state.ledger.is_rewinding && !is_running_away(state);
    return state.ledger.rewinds - (is_still_to_blow ? 1 : 0);
}

void rewind_time(State& state, int seat) {
    if (can_rewind(state)) {
        set_off(state, seat);
    }
}

void remember_world(State& state) {
    if (rewinds_left(state) > 0 && state.past.is_due(state.world.clock)) {
        state.past.keep(state.world.clock, benday::state_bytes(state.world));
    }
}

void run_backward(State& state, std::span<const benday::Input> inputs) {
    Ledger& ledger = state.ledger;
    const Rewind& rewind = ledger.rewind;
    const float progress = rewind.playing.progress(static_cast<float>(ledger.tick));
    float share = progress;
    if (is_running_away(state)) {
        constexpr float starting_pace = 0.3f;
        ledger.runaway = progress;
        share *= starting_pace + (1 - starting_pace) * progress * progress;
    }
    const auto span = static_cast<float>(rewind.from_clock - rewind.to_clock);
    const int clock = rewind.from_clock - static_cast<int>(span * share);
    benday::read_state(state.past.go_back_to(clock), state.world);
    for (int seat = 0; seat < state.level->seats; ++seat) {
        state.world.crew[seat].held = inputs[seat].controls.buttons;
        state.world.crew[seat].waiting = {};
    }
    if (!rewind.playing.is_running(ledger.tick)) {
        finish(state);
    }
}

void let_storm_strike(State& state) {
    const int patience_ends = charged_at(state) + state.tuning().storm.patience_ticks;
    const bool would_end = state.world.ending != Ending::not_yet;
    if (is_storm(state) && (would_end || state.ledger.tick >= patience_ends)) {
        state.world.ending = Ending::not_yet;
        set_off(state, none);
    }
}

} // namespace oddjobs::bin_day
