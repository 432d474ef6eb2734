#pragma once

#include "bag_drop/sheets.hpp"
#include "benday/core/clock.hpp"
#include "benday/core/text.hpp"
#include "oddjobs/jobs/bag_drop/bot/bots.hpp"
#include "oddjobs/jobs/bag_drop/rules/rules.hpp"
#include "oddjobs/jobs/bag_drop/solver/solver.hpp"

namespace oddjobs::bag_drop {

inline State start_of(const Board& board, int seats) {
    const Standing standing{{.gates = Gates(Board(board.sheet().unbuilt()).gates().size())}};
    return {std::make_unique<Puzzle>(board, solve(board).value().solution, standing), seats};
}

inline benday::Input saying(std::string_view line) {
    const std::vector<std::string_view> words = benday::split(line);
    return {.commands = {{words.begin(), words.end()}}};
}

/// Two seats at a puzzle, of which the first plays.
class AtAPuzzle : public testing::Test {
public:
    explicit AtAPuzzle(std::string_view sheet) : state(start_of(board_of(sheet), 2)) {}

    void wait(int ticks, const benday::Input& first = {}) {
        for (int tick = 0; tick < ticks; ++tick) {
            step(state, std::array{first, benday::Input{}});
        }
    }

    void say(std::string_view line) {
        wait(1, saying(line));
    }

    void tap(benday::Button button) {
        wait(1, pressing(button));
        wait(1);
    }

    void push(int x, int y) {
        wait(1, {{.x = x, .y = y}});
        wait(1);
    }

    std::string gates() const {
        return format_gates(state.board(), state.puzzle->planner().gates());
    }

    State state;
};

} // namespace oddjobs::bag_drop
