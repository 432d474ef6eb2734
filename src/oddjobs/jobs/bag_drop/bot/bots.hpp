#pragma once

#include "oddjobs/jobs/bag_drop/rules/state.hpp"

namespace oddjobs::bag_drop {

/// Bots share out the answer, lay and set it press by press, and press go. They leave the thinking
/// to any person who has a seat. The state must outlive the bot.
std::unique_ptr<benday::Bot> make_puzzle_bot(const State& state, int seat, benday::Skill skill);

/// It minds its own junctions, and clears the snags that no person hurries to.
std::unique_ptr<benday::Bot> make_rush_bot(const State& state, int seat, benday::Skill skill,
                                           std::string_view seed);

inline benday::Input pressing(benday::Button button) {
    benday::Input input;
    input.controls.buttons.add(button);
    return input;
}

/// What a mouse sends for a tile.
inline benday::Input at_tile(const Board& board, const std::string& verb, Tile tile) {
    return {.commands = {{verb, board.sheet().name_of(tile)}}};
}

} // namespace oddjobs::bag_drop
