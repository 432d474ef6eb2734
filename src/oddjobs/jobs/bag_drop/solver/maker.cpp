#include "oddjobs/jobs/bag_drop/solver/maker.hpp"

#include "benday/core/error.hpp"
#include "oddjobs/jobs/bag_drop/solver/greedy.hpp"
#include "oddjobs/jobs/bag_drop/solver/lanes.hpp"
#include "oddjobs/jobs/bag_drop/solver/solver.hpp"

#include <algorithm>

namespace oddjobs::bag_drop {
namespace {

using benday::Random;

struct Grade {
    int rows = 0;
    int columns = 0;
    int flips = 0;
    int counts = 0;
    int choice = 0;   ///< How many of `specials`, from the first, may be drawn.
    int specials = 0; ///< How many are.
    int bags = 0;
    int most_greedy_wins = 100;
};

/// From the plainest to the trickiest.
constexpr std::array specials{Kind::scanner,       Kind::tagger,         Kind::teleport,
                              Kind::second_feeder, Kind::aimed_teleport, Kind::crossing,
                              Kind::wired_gate,    Kind::ordered_flight, Kind::delay};

constexpr std::array<Grade, 6> grades{{
    {3, 5, 1, 1, 0, 0, 5},
    {4, 6, 1, 1, 1, 1, 7},
    {4, 7, 2, 1, 4, 2, 9},
    {4, 7, 2, 2, 8, 2, 10, 50},
    {5, 8, 2, 2, 9, 3, 12, 35},
    {5, 9, 3, 2, 9, 4, 14, 25},
}};

LanePlan plan_for(const Grade& grade, Random& random) {
    LanePlan plan{grade.rows, grade.columns, {specials.begin(), specials.begin() + grade.choice}};
    random.shuffle(plan.parts);
    plan.parts.resize(grade.specials);
    if (std::ranges::count(plan.parts, Kind::wired_gate) > 0) {
        plan.parts.push_back(Kind::plate);
    }
    plan.parts.insert(plan.parts.end(), grade.flips, Kind::flip_gate);
    plan.parts.insert(plan.parts.end(), grade.counts, Kind::count_gate);
    return plan;
}

/// Every flight has a bag, every fork sends bags both ways, and each other part works on one.
bool all_takes_part(const Board& board, const Gates& gates) {
    TileSet visited;
    TileSet worked;
    for (int bag = 0; bag < std::ssize(board.bags()); ++bag) {
        Hue hue = board.bags()[bag].hue;
        for (const Waypoint& point : way_of(board, gates, bag)) {
            visited.insert(point.tile);
            if (!board.at(point.tile).has_hue() || board.at(point.tile).hue == hue) {
                worked.insert(point.tile);
            }
            hue = point.hue;
        }
    }
    return std::ranges::all_of(board.sheet().pieces, [&](const auto& entry) {
        const Piece& piece = entry.second;
        const auto is_taken = [&](Heading way) {
            return visited.contains(entry.first + step(way));
        };
        if (piece.kind == Kind::belt || piece.kind == Kind::dock) {
            return true;
        }
        return worked.contains(entry.first) &&
               (!piece.is_fork() || std::ranges::all_of(piece.exits(), is_taken));
    });
}

std::optional<Sheet> puzzle_on(const Board& bare, const Grade& grade, Random& random) {
    constexpr int most_solutions = 2;
    const Gates answer = random_gates(bare, random);
    Sheet sheet = bare.sheet();
    sheet.bags = bags_for(bare, answer, grade.bags, random);
    const Trial trial = try_gates(bare, sheet.bags, answer);
    const bool uses_every_gate =
        std::count(trial.passes.begin(), trial.passes.begin() + std::ssize(answer), 0) == 0;
    if (std::ssize(sheet.bags) < grade.bags || !uses_every_gate || !write_orders(sheet, trial)) {
        return std::nullopt;
    }
    const Board board(sheet);
    if (!all_takes_part(board, answer) || solves(board, Gates(answer.size()))) {
        return std::nullopt;
    }
    const Verdict verdict = solve(board).value_or(Verdict{});
    const bool is_good = verdict.solutions > 0 && verdict.solutions <= most_solutions &&
                         verdict.unused.empty() &&
                         greedy_wins(board).value_or(0) <= grade.most_greedy_wins;
    return is_good ? std::optional(sheet) : std::nullopt;
}

} // namespace

Gates random_gates(const Board& board, Random& random) {
    Gates gates;
    for (const Tile tile : board.gates()) {
        gates.push_back(random.pick(settings_of(board, board.at(tile))));
    }
    return gates;
}

std::vector<Booking> bags_for(const Board& board, const Gates& gates, int count, Random& random) {
    std::vector<Booking> choices;
    for (const Hue hue : all_hues) {
        for (int feeder = 0; feeder < std::ssize(board.feeders()); ++feeder) {
            if (board.distance(board.feeders()[feeder], hue) < Board::out_of_reach) {
                choices.push_back({hue, feeder});
            }
        }
    }
    std::vector<Booking> bags;
    while (std::ssize(bags) < count) {
        random.shuffle(choices);
        bags.emplace_back();
        const bool fits = std::ranges::any_of(choices, [&](Booking choice) {
            bags.back() = choice;
            return !try_gates(board, bags, gates).failure;
        });
        if (!fits) {
            bags.pop_back();
            break;
        }
    }
    return bags;
}

bool write_orders(Sheet& sheet, const Trial& trial) {
    for (const Rider& arrival : trial.arrivals) {
        sheet.pieces[arrival.tile].order.push_back(arrival.hue);
    }
    return std::ranges::all_of(sheet.pieces, [](const auto& entry) {
        const std::vector<Hue>& order = entry.second.order;
        const bool is_mixed = std::ranges::adjacent_find(order, std::not_equal_to{}) != order.end();
        return entry.second.kind != Kind::ordered_flight ||
               (is_mixed && order.size() <= longest_order);
    });
}

/// It keeps to one choice of parts for a while, so that the trickier ones get their turn.
Sheet make_puzzle(std::string_view seed, int difficulty) {
    constexpr int most_layouts = 400'000;
    constexpr int layouts_of_each_plan = 300;
    constexpr int settings_tried_on_each = 6;
    const Grade& grade = grades.at(difficulty - 1);
    Random random(seed, "puzzle", difficulty);
    LanePlan plan;
    for (int layout = 0; layout < most_layouts; ++layout) {
        plan = layout % layouts_of_each_plan == 0 ? plan_for(grade, random) : plan;
        std::optional<Sheet> sheet = lay_lanes(plan, random);
        if (!sheet) {
            continue;
        }
        sheet->bags = {{Hue::red}};
        const Board bare(*sheet);
        for (int setting = 0; setting < settings_tried_on_each; ++setting) {
            if (std::optional<Sheet> puzzle = puzzle_on(bare, grade, random)) {
                return std::move(*puzzle);
            }
        }
    }
    throw benday::Error("no puzzle was found for this seed; try another");
}

} // namespace oddjobs::bag_drop
