#include "benday/core/clock.hpp"
#include "benday/core/random.hpp"
#include "benday/play/match.hpp"
#include "benday/play/state_game.hpp"
#include "measuring.hpp"
#include "oddjobs/jobs/bag_drop/rules/state.hpp"
#include "oddjobs/jobs/bag_drop/solver/greedy.hpp"
#include "oddjobs/jobs/bag_drop/solver/lanes.hpp"
#include "oddjobs/jobs/bag_drop/solver/maker.hpp"
#include "oddjobs/jobs/bag_drop/solver/solver.hpp"

#include <benchmark/benchmark.h>

#include <algorithm>

namespace {

using namespace oddjobs::bag_drop;
using benday::Skill;

/// Times the work on each of so many cases, and reports the median and the worst.
void time_each(benchmark::State& state, int cases, const std::function<void(int)>& work) {
    std::vector<double> times;
    while (state.KeepRunning()) {
        for (int index = 0; index < cases; ++index) {
            times.push_back(1000 * seconds_for([&] { work(index); }));
        }
    }
    state.counters["median_ms"] = median(times);
    state.counters["worst_ms"] = std::ranges::max(times);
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
    const double seconds = seconds_for([&] {
        for (int tried = 0; tried < sample; ++tried) {
            const Board& board = boards[tried % count];
            benchmark::DoNotOptimize(solves(board, random_gates(board, random)));
        }
    });
    const double each = 1000 * seconds / sample;
    const auto settings = static_cast<double>(solve(boards[0]).value_or(Verdict{}).settings);
    state.counters["trying_all_over_median"] = each * settings / state.counters["median_ms"];
}

void make_hardest(benchmark::State& state) {
    time_each(state, 200,
              [](int seed) { benchmark::DoNotOptimize(make_puzzle(std::to_string(seed), 6)); });
}

/// How often reading the queue from the left wins a made puzzle of one difficulty.
void greedy_on_made(benchmark::State& state) {
    for (int seed = 0; state.KeepRunning(); ++seed) {
        const Board board(
            make_puzzle("bench-" + std::to_string(seed), static_cast<int>(state.range(0))));
        add_to_mean(state, "greedy_wins", greedy_wins(board).value_or(100));
    }
}

/// Each seat has a bot of its own skill. No number was tuned on these seeds.
void carousel(benchmark::State& state, std::string_view mode, const std::vector<Skill>& skills) {
    const std::unique_ptr<benday::Job> job = shipped_job("bag-drop");
    for (int seed = 0; state.KeepRunning(); ++seed) {
        benday::Options options = default_options(job->facts());
        options.seed = "bench-" + std::to_string(seed);
        options.mode = mode;
        options.seats = static_cast<int>(skills.size());
        benday::Match match(job->make(options), skills);
        while (!match.is_over()) {
            match.step();
        }
        const auto& shift = benday::state_of<State>(match.game());
        add_to_mean(state, "first_wins", shift.outcome == benday::Outcome::won ? 100 : 0);
        add_to_mean(state, "score", shift.rush->sides().front().score);
        add_to_mean(state, "seconds", static_cast<double>(shift.tick) / benday::ticks_per_second);
    }
}

void overtime(benchmark::State& state, Skill skill) {
    carousel(state, "overtime", {skill});
}

void versus(benchmark::State& state, Skill first, Skill second) {
    carousel(state, "versus", {first, second});
}

constexpr int rounds = 200;

BENCHMARK(solve_12_gates_24_bags)
    ->ArgNames({"colours", "every_part"})
    ->ArgsProduct({{6, 3, 2}, {0, 1}})
    ->Iterations(1);
BENCHMARK(make_hardest)->Iterations(1);
BENCHMARK(greedy_on_made)->DenseRange(1, benday::hardest_difficulty)->Iterations(50);
BENCHMARK_CAPTURE(overtime, clumsy, Skill::clumsy)->Iterations(rounds);
BENCHMARK_CAPTURE(overtime, fair, Skill::fair)->Iterations(rounds);
BENCHMARK_CAPTURE(overtime, sharp, Skill::sharp)->Iterations(rounds);
BENCHMARK_CAPTURE(versus, equals, Skill::fair, Skill::fair)->Iterations(rounds);
BENCHMARK_CAPTURE(versus, fair_clumsy, Skill::fair, Skill::clumsy)->Iterations(rounds);
BENCHMARK_CAPTURE(versus, sharp_fair, Skill::sharp, Skill::fair)->Iterations(rounds);

} // namespace
