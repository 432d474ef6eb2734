#include "benday/play/match.hpp"
#include "measuring.hpp"

#include <benchmark/benchmark.h>

namespace {

using benday::Skill;

/// How many levels of each difficulty are fully won by bots of one skill, on one to four seats.
void count_wins(benchmark::State& state, std::string_view job_name, std::string_view mode) {
    constexpr int levels = 40;
    const std::unique_ptr<benday::Job> job = shipped_job(job_name);
    const auto skill = static_cast<Skill>(state.range(0));
    state.SetLabel(std::string(benday::skill_names.at(state.range(0))));
    while (state.KeepRunning()) {
        for (int difficulty = 1; difficulty <= benday::hardest_difficulty; ++difficulty) {
            int wins = 0;
            for (int level = 0; level < levels; ++level) {
                benday::Options options = default_options(job->facts());
                options.seed = "graded-" + std::to_string(level);
                options.seats = 1 + level % benday::most_seats;
                options.mode = mode;
                options.difficulty = difficulty;
                benday::Match match(job->make(options), {skill});
                while (!match.is_over()) {
                    match.step();
                }
                wins += match.game().outcome() == benday::Outcome::won ? 1 : 0;
            }
            state.counters["d" + std::to_string(difficulty)] = wins;
        }
    }
}

void bin_day(benchmark::State& state) {
    count_wins(state, "bin-day", "round");
}

void rush(benchmark::State& state) {
    count_wins(state, "bag-drop", "rush");
}

} // namespace

BENCHMARK(bin_day)->DenseRange(0, 2)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(rush)->DenseRange(0, 2)->Iterations(1)->Unit(benchmark::kSecond);
