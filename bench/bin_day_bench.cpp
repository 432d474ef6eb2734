#include "benday/core/clock.hpp"
#include "benday/play/match.hpp"
#include "benday/play/state_game.hpp"
#include "measuring.hpp"
#include "oddjobs/jobs/bin_day/bin_day.hpp"
#include "oddjobs/jobs/bin_day/bot/crew_bot.hpp"
#include "oddjobs/jobs/bin_day/rules/score.hpp"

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

/// The same options, with each twist in turn, then none, and then a mix of two.
benday::Options with_twist_in_turn(benday::Options options, int turn) {
    const benday::JobFacts& facts = oddjobs::bin_day::facts();
    const int count = static_cast<int>(facts.twists.size());
    const int place = turn % (count + 2);
    if (place == count) {
        return options;
    }
    std::string twist(facts.twists[place < count ? place : turn / (count + 2) % count]);
    if (place > count) {
        std::vector<std::string_view> anywhere = facts.twists;
        std::erase_if(anywhere,
                      [&](std::string_view name) { return home_of(facts, name) || name == twist; });
        twist.append("+").append(benday::Random(options.seed, "mix").pick(anywhere));
    }
    set_option(options, facts, "twist", twist);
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

/// Makes and proves a level for each seed, going round all twists, seats and difficulties, and then
/// has bots play what was offered.
void make_and_prove(benchmark::State& state) {
    using Clock = std::chrono::steady_clock;
    const auto job = shipped_job("bin-day");
    std::vector<double> seconds;
    int unbeatable = 0;
    int most_attempts = 0;
    int first_time = 0;
    for (int seed = 0; state.KeepRunning(); ++seed) {
        const Clock::time_point start = Clock::now();
        Match match(
            job->make(with_twist_in_turn(options_for(seed, 1 + seed % 4, 1 + seed / 4 % 6), seed)));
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

struct DayTotals {
    double wins = 0;
    double pay = 0;
    double accidents = 0;
};

void add_day(DayTotals& totals, const benday::Job& job, const benday::Options& options,
             oddjobs::bin_day::Heed heed) {
    using namespace oddjobs::bin_day;
    const std::unique_ptr<benday::Game> game = job.make(options);
    const auto& played = benday::state_of<State>(*game);
    std::vector<std::unique_ptr<benday::Bot>> bots;
    bots.reserve(options.seats);
    for (int seat = 0; seat < options.seats; ++seat) {
        bots.push_back(make_crew_bot(played, seat, benday::Skill::fair, heed));
    }
    std::vector<benday::Input> inputs(bots.size());
    while (game->outcome() == Outcome::running) {
        std::ranges::transform(bots, inputs.begin(),
                               [](const auto& bot) { return bot->decide({}); });
        game->step(inputs);
    }
    totals.wins += is_full_win(played) ? 1 : 0;
    totals.pay += pay_slip(played).total();
    totals.accidents += played.world.tally.all_accidents();
}

/// Fair bots play the same levels twice: as they are, and blind to the twist. The levels are those
/// proven for the plain day, so that the proof favours neither crew.
void ignoring_a_twist(benchmark::State& state) {
    using oddjobs::bin_day::Heed;
    const auto job = shipped_job("bin-day");
    const std::string_view twist = job->facts().twists.at(state.range(0));
    DayTotals heeding;
    DayTotals blind;
    for (int seed = 0; state.KeepRunning(); ++seed) {
        benday::Options options = options_for(3000 + seed, 1 + seed % 4, 2 + seed / 4 % 4);
        options.place = home_of(job->facts(), twist).value_or(options.place);
        options = job->make(options)->options();
        options.twist = twist;
        add_day(heeding, *job, options, Heed::everything);
        add_day(blind, *job, options, Heed::all_but_twists);
    }
    state.SetLabel(std::string(twist));
    state.counters["wins"] = heeding.wins;
    state.counters["blind_wins"] = blind.wins;
    state.counters["blind_pay"] = blind.pay / heeding.pay;
    state.counters["blind_accidents"] = blind.accidents / heeding.accidents;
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
BENCHMARK(ignoring_a_twist)
    ->DenseRange(0, static_cast<int>(oddjobs::bin_day::facts().twists.size()) - 1)
    ->Iterations(48)
    ->Unit(benchmark::kMillisecond);
BENCHMARK(one_idle_person)->DenseRange(1, 6)->Iterations(60)->Unit(benchmark::kMillisecond);
