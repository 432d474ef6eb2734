#include "benday/core/clock.hpp"
#include "benday/play/match.hpp"
#include "measuring.hpp"
#include "oddjobs/jobs/dust_up/dust_up.hpp"

#include <benchmark/benchmark.h>

#include <algorithm>

namespace {

using benday::Skill;

/// The first round of a match. The houses take turns, and seat 1 tidies.
benday::Options first_round(int number, int seats) {
    const benday::JobFacts& facts = oddjobs::dust_up::facts();
    benday::Options options = default_options(facts);
    options.seed = "bench-" + std::to_string(number);
    options.seats = seats;
    options.place = facts.places[static_cast<std::size_t>(number) % facts.places.size()];
    return options;
}

struct Round {
    bool has_first_seat_won = false;
    double seconds = 0.0;
    std::optional<benday::Options> next;
};

Round play(benday::Job& job, const benday::Options& options, const std::vector<Skill>& skills) {
    benday::Match match(job.make(options), {skills.begin(), skills.end()});
    while (!match.is_over()) {
        match.step();
    }
    const benday::Game& game = match.game();
    return {
        .has_first_seat_won = game.outcome() == benday::Outcome::won,
        .seconds = static_cast<double>(game.tick()) / benday::ticks_per_second,
        .next = game.next_level(),
    };
}

/// Whole matches between a sharp bot, in the given seat, and a clumsy one.
void sharp_against_clumsy(benchmark::State& state) {
    const bool is_sharp_first = state.range(0) == 1;
    std::vector<Skill> skills = {Skill::clumsy, Skill::clumsy};
    skills[is_sharp_first ? 0 : 1] = Skill::sharp;

    const std::unique_ptr<benday::Job> job = shipped_job("dust-up");
    int matches = 0;
    int won = 0;
    while (state.KeepRunning()) {
        int lead = 0;
        std::optional<benday::Options> options = first_round(matches++, 2);
        while (options) {
            const Round round = play(*job, *options, skills);
            lead += round.has_first_seat_won == is_sharp_first ? 1 : -1;
            options = round.next;
        }
        won += lead > 0 ? 1 : 0;
    }
    state.counters["sharp_wins"] = won;
}

/// Single rounds between bots of one strength.
void equals(benchmark::State& state, Skill skill, int seats) {
    const std::unique_ptr<benday::Job> job = shipped_job("dust-up");
    const std::vector<Skill> skills(static_cast<std::size_t>(seats), skill);
    std::vector<double> seconds;
    double tidy_wins = 0.0;
    while (state.KeepRunning()) {
        const Round round =
            play(*job, first_round(static_cast<int>(seconds.size()), seats), skills);
        seconds.push_back(round.seconds);
        tidy_wins += round.has_first_seat_won ? 1.0 : 0.0;
    }
    state.counters["tidy_share"] = tidy_wins / static_cast<double>(seconds.size());
    state.counters["shortest_s"] = std::ranges::min(seconds);
    state.counters["longest_s"] = std::ranges::max(seconds);
}

constexpr int rounds = 1200;

BENCHMARK(sharp_against_clumsy)->DenseRange(1, 2)->Iterations(100)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(equals, clumsy, Skill::clumsy, 2)->Iterations(rounds);
BENCHMARK_CAPTURE(equals, fair, Skill::fair, 2)->Iterations(rounds);
BENCHMARK_CAPTURE(equals, sharp, Skill::sharp, 2)->Iterations(rounds);
BENCHMARK_CAPTURE(equals, fair_pairs, Skill::fair, 4)->Iterations(rounds);

} // namespace
