#include "benday/core/random.hpp"
#include "oddjobs/jobs/bag_drop/solver/lanes.hpp"
#include "oddjobs/jobs/bag_drop/solver/maker.hpp"
#include "oddjobs/jobs/bag_drop/solver/solver.hpp"

#include <benchmark/benchmark.h>

#include <algorithm>

namespace {

using namespace oddjobs::bag_drop;
using Clock = std::chrono::steady_clock;

/// Times the work on each of so many cases, and reports the median and the worst.
void time_each(benchmark::State& state, int cases, const std::function<void(int)>& work) {
    std::vector<double> times;
    while (state.KeepRunning()) {
        for (int index = 0; index < cases; ++index) {
            const Clock::time_point start = Clock::now();
            work(index);
            times.push_back(
                std::chrono::duration<double, std::milli>(Clock::now() - start).count());
        }
    }
    std::ranges::sort(times);
    state.counters["median_ms"] = times[times.size() / 2];
    state.counters["worst_ms"] = times.back();
}

/// Solvable sheets with 12 gates and 24 bags: six flip-flops and six count gates, or some of every
/// part. With fewer colours, fewer settings go wrong early, so there is more to search.
std::vector<Board> large_boards(int count, int colours, bool has_every_part) {
    LanePlan plan{.rows = 6, .columns = has_every_part ? 12 : 10};
    if (has_every_part) {
        plan.parts = {Kind::scanner,       Kind::tagger,         Kind::plate,
                      Kind::wired_gate,    Kind::delay,          Kind::crossing,
                      Kind::second_feeder, Kind::ordered_flight, Kind::aimed_teleport};
    }
    plan.parts.insert(plan.parts.end(), has_every_part ? 3 : 6, Kind::flip_gate);
    plan.parts.insert(plan.parts.end(), has_every_part ? 4 : 6, Kind::count_gate);
    constexpr std::size_t bags = 24;
    benday::Random random("bench", "boards");
    std::vector<Board> boards;
    while (std::ssize(boards) < count) {
        std::optional<Sheet> sheet = lay_lanes(plan, random);
        if (!sheet) {
            continue;
        }
        for (auto& [tile, piece] : sheet->pieces) {
            piece.hue = static_cast<Hue>(static_cast<int>(piece.hue) % colours);
            piece.new_hue = static_cast<Hue>((static_cast<int>(piece.hue) + 1) % colours);
        }
        sheet->bags = {{Hue::red}};
        const Board bare(*sheet);
        const Gates answer = random_gates(bare, random);
        sheet->bags = bags_for(bare, answer, bags, random);
        if (sheet->bags.size() == bags &&
            write_orders(*sheet, try_gates(bare, sheet->bags, answer))) {
            boards.emplace_back(*sheet);
        }
    }
    return boards;
}

void solve_12_gates_24_bags(benchmark::State& state) {
    constexpr int count = 100;
    const std::vector<Board> boards =
        large_boards(count, static_cast<int>(state.range(0)), state.range(1) == 1);
    time_each(state, count, [&](int index) { benchmark::DoNotOptimize(solve(boards[index])); });

    // Against trying each setting in turn, from a sample of them.
    constexpr int sample = 20'000;
    benday::Random random("bench", "settings");
    const Clock::time_point start = Clock::now();
    for (int tried = 0; tried < sample; ++tried) {
        const Board& board = boards[tried % count];
        benchmark::DoNotOptimize(solves(board, random_gates(board, random)));
    }
    const double each =
        std::chrono::duration<double, std::milli>(Clock::now() - start).count() / sample;
    const auto settings = static_cast<double>(solve(boards[0]).value_or(Verdict{}).settings);
    state.counters["trying_all_over_median"] = each * settings / state.counters["median_ms"];
}

void make_hardest(benchmark::State& state) {
    time_each(state, 200,
              [](int seed) { benchmark::DoNotOptimize(make_puzzle(std::to_string(seed), 6)); });
}

BENCHMARK(solve_12_gates_24_bags)
    ->ArgNames({"colours", "every_part"})
    ->ArgsProduct({{6, 3, 2}, {0, 1}})
    ->Iterations(1);
BENCHMARK(make_hardest)->Iterations(1);

} // namespace
