#include "benday/core/clock.hpp"
#include "benday/play/match.hpp"
#include "measuring.hpp"
#include "oddjobs/jobs/bin_day/bin_day.hpp"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>

namespace {

using benday::Match;
using benday::Outcome;

benday::Options options_for(int seed, int seats, int difficulty) {
    benday::Options options = default_options(oddjobs::bin_day::facts());
    options.seed = "bench-" + std::to_string(seed);
    options.seats = seats;
    options.difficulty = difficulty;
    return options;
}

Outcome play_out(Match& match, const Match::People& people = {}) {
    while (!match.is_over()) {
        match.step(people);
    }
    return match.game().outcome();
}

/// The rules and four bots, on the busiest difficulty, against the time that people would take.
void rules_with_four_bots(benchmark::State& state) {
    const auto job = shipped_job("bin-day");
    const benday::Options proven = job->make(options_for(0, 4, 6))->options();
    double game_seconds = 0;
    while (state.KeepRunning()) {
        Match match(job->make(proven));
        play_out(match);
        game_seconds += static_cast<double>(match.game().tick()) / benday::ticks_per_second;
    }
    state.counters["times_real_time"] = {game_seconds, benchmark::Counter::kIsRate};
}

/// Makes and proves a level for each seed, going round all seats and difficulties, and then has
/// bots play what was offered.
void make_and_prove(benchmark::State& state) {
    using Clock = std::chrono::steady_clock;
    const auto job = shipped_job("bin-day");
    std::vector<double> seconds;
    int unbeatable = 0;
    int most_attempts = 0;
    int first_time = 0;
    for (int seed = 0; state.KeepRunning(); ++seed) {
        const Clock::time_point start = Clock::now();
        Match match(job->make(options_for(seed, 1 + seed % 4, 1 + seed / 4 % 6)));
        seconds.push_back(std::chrono::duration<double>(Clock::now() - start).count());
        state.SetIterationTime(seconds.back());

        const int attempts = 1 + match.game().options().attempt.value_or(0);
        most_attempts = std::max(most_attempts, attempts);
        first_time += attempts == 1 ? 1 : 0;
        unbeatable += play_out(match) == Outcome::won ? 0 : 1;
    }
    std::ranges::sort(seconds);
    state.counters["median_s"] = seconds[seconds.size() / 2];
    state.counters["worst_s"] = seconds.back();
    state.counters["unbeatable"] = unbeatable;
    state.counters["first_attempt"] = first_time;
    state.counters["most_attempts"] = most_attempts;
}

/// How many levels of a difficulty are fully won when the person in seat 1 does nothing.
void one_idle_person(benchmark::State& state) {
    const auto job = shipped_job("bin-day");
    int wins = 0;
    for (int seed = 0; state.KeepRunning(); ++seed) {
        Match match(job->make(options_for(seed, 2 + seed % 3, static_cast<int>(state.range(0)))));
        wins += play_out(match, {benday::Input{}}) == Outcome::won ? 1 : 0;
    }
    state.counters["full_wins"] = wins;
}

} // namespace

BENCHMARK(rules_with_four_bots)->Unit(benchmark::kMillisecond);
BENCHMARK(make_and_prove)->Iterations(1000)->UseManualTime()->Unit(benchmark::kMillisecond);
BENCHMARK(one_idle_person)->DenseRange(1, 6)->Iterations(60)->Unit(benchmark::kMillisecond);
