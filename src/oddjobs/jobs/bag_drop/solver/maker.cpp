#include "oddjobs/jobs/bag_drop/solver/maker.hpp"

#include "benday/core/error.hpp"
#include "oddjobs/jobs/bag_drop/solver/lanes.hpp"
#include "oddjobs/jobs/bag_drop/solver/solver.hpp"

#include <algorithm>

namespace oddjobs::bag_drop {
namespace {

using benday::Random;

struct Grade {
    LanePlan lanes;
    int bags = 0;
};

constexpr std::array<Grade, 6> grades{{
    {{.rows = 3, .columns = 5, .flips = 1, .counts = 1}, 5},
    {{.rows = 4, .columns = 6, .flips = 2, .counts = 1}, 7},
    {{.rows = 4, .columns = 7, .flips = 2, .counts = 2}, 9},
    {{.rows = 5, .columns = 7, .flips = 3, .counts = 2, .teleports = 1}, 10},
    {{.rows = 5, .columns = 8, .flips = 3, .counts = 3, .teleports = 1}, 12},
    {{.rows = 5, .columns = 9, .flips = 4, .counts = 4, .teleports = 1}, 15},
}};

/// Whether a teleport takes bags out of a stream that a gate will count.
bool comes_before_gate(const Board& board, Tile tile) {
    while (board.at(tile).carries() && !board.at(tile).is_gate()) {
        tile += step(board.at(tile).ways[0]);
    }
    return board.at(tile).is_gate();
}

/// Every flight and teleport has a bag, and every gate sends bags both ways.
bool all_takes_part(const Board& board, const Gates& gates) {
    for (const auto& [tile, piece] : board.sheet().pieces) {
        if (piece.has_hue() && std::ranges::count(board.bags(), piece.hue) == 0) {
            return false;
        }
        if (piece.kind == Kind::teleport && !comes_before_gate(board, tile)) {
            return false;
        }
    }
    const Trial trial = try_gates(board, board.bags(), gates);
    for (std::size_t gate = 0; gate < gates.size(); ++gate) {
        const bool counts = board.at(board.gates()[gate]).kind == Kind::count_gate;
        if (trial.passes[gate] <= (counts ? gates[gate].count : 1)) {
            return false;
        }
    }
    return true;
}

bool is_good_puzzle(const Board& board, const Gates& answer) {
    constexpr int most_solutions = 2;
    if (!all_takes_part(board, answer) || solves(board, Gates(answer.size()))) {
        return false;
    }
    const Verdict verdict = solve(board).value_or(Verdict{});
    return verdict.solutions > 0 && verdict.solutions <= most_solutions && verdict.unused.empty();
}

} // namespace

Gates random_gates(const Board& board, Random& random) {
    Gates gates(board.gates().size());
    for (Gate& gate : gates) {
        gate.way = random.below(2);
        gate.count = random.between(1, highest_count - 1);
    }
    return gates;
}

std::vector<Hue> bags_for(const Board& board, const Gates& gates, int count, Random& random) {
    std::array hues{Hue::red, Hue::green, Hue::blue, Hue::yellow, Hue::purple, Hue::orange};
    std::vector<Hue> bags;
    while (std::ssize(bags) < count) {
        random.shuffle(hues);
        bags.emplace_back();
        const bool fits = std::ranges::any_of(hues, [&](Hue hue) {
            bags.back() = hue;
            return !try_gates(board, bags, gates).failure;
        });
        if (!fits) {
            bags.pop_back();
            break;
        }
    }
    return bags;
}

Sheet make_puzzle(std::string_view seed, int difficulty) {
    constexpr int most_layouts = 200'000;
    constexpr int settings_tried_on_each = 12;
    const Grade& grade = grades.at(difficulty - 1);
    Random random(seed, "puzzle", difficulty);
    for (int layout = 0; layout < most_layouts; ++layout) {
        std::optional<Sheet> sheet = lay_lanes(grade.lanes, random);
        if (!sheet) {
            continue;
        }
        sheet->bags = {Hue::red};
        const Board bare(*sheet);
        for (int setting = 0; setting < settings_tried_on_each; ++setting) {
            const Gates answer = random_gates(bare, random);
            sheet->bags = bags_for(bare, answer, grade.bags, random);
            if (std::ssize(sheet->bags) == grade.bags && is_good_puzzle(Board(*sheet), answer)) {
                return *sheet;
            }
        }
    }
    throw benday::Error("no puzzle was found for this seed; try another");
}

} // namespace oddjobs::bag_drop
