#include "oddjobs/jobs/bag_drop/rules/rules.hpp"

#include "benday/core/assert.hpp"
#include "benday/core/text.hpp"

#include <algorithm>

namespace oddjobs::bag_drop {
namespace {

using benday::Button;
using benday::Outcome;

const Piece& piece_of(const State& state, int gate) {
    return state.board->at(state.board->gates().at(gate));
}

Gate setting_of(const State& state, int gate) {
    return state.rush ? state.gates()[gate] : state.puzzle->standing().gates[gate];
}

void set_gate(State& state, int gate, Gate setting) {
    if (state.puzzle) {
        state.puzzle->set_gate(gate, setting, state.events);
    } else if (setting.way != setting_of(state, gate).way) {
        state.rush->turn_gate(gate);
        state.events.push_back({Happening::gate_set, vec2{state.board->gates()[gate]}});
    }
}

void turn_gate(State& state, int gate) {
    Gate setting = setting_of(state, gate);
    setting.way = 1 - setting.way;
    set_gate(state, gate, setting);
}

/// A gate with no number turns instead.
void raise_gate(State& state, int gate) {
    if (piece_of(state, gate).kind != Kind::count_gate) {
        turn_gate(state, gate);
        return;
    }
    Gate setting = setting_of(state, gate);
    setting.count = setting.count % highest_count + 1;
    set_gate(state, gate, setting);
}

void use_slot(State& state, int slot) {
    if (state.puzzle) {
        state.puzzle->use(state.puzzle->tools().at(slot), state.events);
    }
}

void take_controls(State& state, Cursor& cursor, const benday::Controls& controls) {
    if (const std::optional<Heading> push = take_push(cursor, controls)) {
        move_cursor(cursor, *state.board, *push, state.puzzle != nullptr);
        const std::vector<Tile>& gates = state.board->gates();
        state.events.push_back(
            {Happening::pointed, gates.empty() ? vec2{} : vec2{gates[cursor.gate]}});
    }
    const benday::Buttons pressed = controls.buttons.pressed_since(cursor.held.buttons);
    cursor.held = controls;
    if (pressed.has(Button::use)) {
        if (cursor.slot) {
            use_slot(state, *cursor.slot);
        } else {
            turn_gate(state, cursor.gate);
        }
    }
    if (pressed.has(Button::attack) && !cursor.slot) {
        raise_gate(state, cursor.gate);
    }
    for (int slot = 0; slot < slot_count; ++slot) {
        if (pressed.has(slot_buttons.at(slot))) {
            use_slot(state, slot);
        }
    }
}

void point_at_tool(const Puzzle& puzzle, Cursor& cursor, Tool tool) {
    const std::array tools = puzzle.tools();
    const auto slot = static_cast<int>(std::ranges::find(tools, tool) - tools.begin());
    if (slot < slot_count) {
        cursor.slot = slot;
    }
}

void obey_at_gate(State& state, Cursor& cursor, const benday::Command& command, int gate) {
    const std::string& verb = command.front();
    if (verb == "point") {
        cursor.gate = gate;
        cursor.slot.reset();
        cursor.has_moved = true;
    } else if (verb == "turn") {
        turn_gate(state, gate);
    } else if (verb == "raise") {
        raise_gate(state, gate);
    } else if (verb == "set" && command.size() == 3) {
        if (const std::optional<Gate> setting = parse_gate(piece_of(state, gate), command[2])) {
            set_gate(state, gate, *setting);
        }
    }
}

void obey(State& state, Cursor& cursor, const benday::Command& command) {
    if (command.empty()) {
        return;
    }
    const std::optional<int> tool = benday::find_name(tool_names, command.back());
    if (tool && state.puzzle && command.size() == 1) {
        state.puzzle->use(static_cast<Tool>(*tool), state.events);
    } else if (tool && state.puzzle && command.front() == "point") {
        point_at_tool(*state.puzzle, cursor, static_cast<Tool>(*tool));
    } else if (command.size() > 1) {
        const std::optional<Tile> tile = state.board->sheet().tile_named(command[1]);
        if (const std::optional<int> gate = tile ? state.board->gate_at(*tile) : std::nullopt) {
            obey_at_gate(state, cursor, command, *gate);
        }
    }
}

void step_puzzle(State& state, bool is_touched) {
    state.puzzle->step(state.events);
    const Run* run = state.puzzle->run();
    const bool is_left_alone = state.failure() != nullptr && !is_touched;
    state.idle_ticks = is_left_alone ? state.idle_ticks + 1 : 0;
    if (run && run->is_won()) {
        state.outcome = Outcome::won;
    } else if (state.idle_ticks >= giving_up_ticks) {
        state.outcome = Outcome::lost;
    }
}

void step_rush(State& state) {
    Rush& rush = *state.rush;
    rush.step(state.events);
    if (rush.delivered() >= rush.goal()) {
        state.outcome = Outcome::won;
    } else if (rush.lives() == 0) {
        state.outcome = Outcome::lost;
    }
}

} // namespace

void step(State& state, std::span<const benday::Input> inputs) {
    BENDAY_ASSERT(inputs.size() >= state.cursors.size());
    if (state.outcome != Outcome::running) {
        return;
    }
    state.events.start_tick();
    bool is_touched = false;
    for (std::size_t seat = 0; seat < state.cursors.size(); ++seat) {
        Cursor& cursor = state.cursors[seat];
        const benday::Input& input = inputs[seat];
        const std::size_t earlier_events = state.events.size();
        is_touched = is_touched || input.controls != cursor.held || !input.commands.empty();
        for (const benday::Command& command : input.commands) {
            obey(state, cursor, command);
        }
        fire_events(state, input);
        take_controls(state, cursor, input.controls);
        state.credits.note_settings(*state.board, std::span(state.events).subspan(earlier_events),
                                    static_cast<int>(seat));
    }
    if (state.rush) {
        step_rush(state);
    } else {
        step_puzzle(state, is_touched);
    }
    state.credits.note_boardings(*state.board, state.events);
    ++state.tick;
}

void fire_events(State& state, const benday::Input& input) {
    if (state.rush && input.fires("bag")) {
        state.rush->hurry_next_bag();
    }
    if (state.rush && input.fires("missed-flight")) {
        state.rush->lose_oldest_bag(state.events);
    }
}

} // namespace oddjobs::bag_drop
