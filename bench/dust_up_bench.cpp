#include "benday/core/clock.hpp"
#include "benday/play/match.hpp"
#include "benday/play/state_game.hpp"
#include "measuring.hpp"
#include "oddjobs/jobs/dust_up/bot/alien_bot.hpp"
#include "oddjobs/jobs/dust_up/dust_up.hpp"
#include "oddjobs/jobs/dust_up/rules/acts.hpp"
#include "oddjobs/jobs/dust_up/rules/knocks.hpp"

#include <benchmark/benchmark.h>

#include <functional>

namespace {

using namespace oddjobs::dust_up;
using benday::Skill;

/// What takes the first seat's place in a tick, if anything does.
using Hands = std::function<std::optional<benday::Input>(const State&)>;

struct Series {
    std::vector<Skill> skills{Skill::fair};
    int seats = 2;
    int difficulty = 2;
    bool swaps_sides = false; ///< If not, the first seat always tidies.
    std::string twist;
    std::optional<int> rung;
    std::function<Hands(const State&, const std::string& seed)> make_hands;
};

/// The houses take turns. No number was tuned on these seeds.
benday::Options round_of(const Series& series, int number) {
    benday::Options options = default_options(facts());
    options.seed = "bench-" + std::to_string(number);
    options.seats = series.seats;
    options.mode = "partners";
    options.difficulty = series.difficulty;
    options.twist = series.twist;
    options.place = house_names.at(number % house_names.size());
    if (series.rung) {
        options = at_rung(options, *series.rung, twist_names.at(1 + number % 5));
    }
    if (series.swaps_sides && number % 2 == 1) {
        score_extra().set(options, {{1, 0}});
    }
    return with_attempt(options, 0);
}

void play(benchmark::State& state, const Series& series) {
    const std::unique_ptr<benday::Job> job = shipped_job("dust-up");
    for (int number = 0; state.KeepRunning(); ++number) {
        const benday::Options options = round_of(series, number);
        benday::Match match(job->make(options), series.skills);
        const auto& round = benday::state_of<State>(match.game());
        const Hands hands = series.make_hands ? series.make_hands(round, options.seed) : Hands{};
        while (!match.is_over()) {
            match.step({hands ? hands(round) : std::nullopt});
        }
        const double won = match.game().outcome() == benday::Outcome::won ? 100 : 0;
        add_to_mean(state, "first_wins", won);
        add_to_mean(state, "clashes", count_clashes(round));
        add_to_mean(state, "seconds", static_cast<double>(round.tick) / benday::ticks_per_second);
        if (!series.rung) {
            add_to_mean(state, options.place, won * house_names.size());
        }
    }
}

/// Between bots of one strength. The first seat tidies.
void equals(benchmark::State& state, Skill skill, int seats, int difficulty) {
    play(state, {.skills = {skill}, .seats = seats, .difficulty = difficulty});
}

void twists(benchmark::State& state) {
    const std::string twist(facts().twists.at(state.range(0)));
    play(state, {.twist = twist});
    state.SetLabel(twist);
}

/// The first two seats against the third, which has the handicap.
void two_against_one(benchmark::State& state, Skill skill) {
    play(state, {.skills = {skill}, .seats = 3, .swaps_sides = true});
}

void stronger(benchmark::State& state, Skill first, Skill second) {
    play(state, {.skills = {first, second}, .swaps_sides = true});
}

/// The first seat dodges as well as its rival, but never swings at it, throws or lays a trap.
void never_fights(benchmark::State& state, Skill skill) {
    const auto make_hands = [skill](const State& round, const std::string& seed) -> Hands {
        const std::shared_ptr bot = make_alien_bot(round, seed, 0, skill, {.fighting = 0});
        return [bot](const State& /*now*/) {
            return bot->decide({});
        };
    };
    play(state, {.skills = {skill}, .swaps_sides = true, .make_hands = make_hands});
}

/// It runs right for some ticks of each cycle, and in each cycle holds `attack` for some.
struct Blindness {
    int running = 0;
    int holding = 0;
    int cycle = 1;
};

/// The first seat never looks, against a clumsy bot.
void eyes_shut(benchmark::State& state, Blindness habit) {
    const auto make_hands = [habit](const State& /*round*/, const std::string& /*seed*/) -> Hands {
        return [habit](const State& now) {
            const int tick = now.tick % habit.cycle;
            benday::Input input{{.x = tick < habit.running ? benday::full_stick : 0}};
            if (tick < habit.holding || now.tick / 6 % 2 == 0) {
                input.controls.buttons.add(work_button);
            }
            return input;
        };
    };
    play(state, {.skills = {Skill::clumsy}, .swaps_sides = true, .make_hands = make_hands});
}

/// A fair bot against each rival of the ladder.
void ladder(benchmark::State& state) {
    play(state, {.swaps_sides = true, .rung = state.range(0)});
    state.SetLabel(std::string(rivals.at(state.range(0)).name));
}

constexpr int many_rounds = 1200;
constexpr int some_rounds = 600;

BENCHMARK_CAPTURE(equals, clumsy, Skill::clumsy, 2, 2)->Iterations(many_rounds);
BENCHMARK_CAPTURE(equals, fair, Skill::fair, 2, 2)->Iterations(many_rounds);
BENCHMARK_CAPTURE(equals, sharp, Skill::sharp, 2, 2)->Iterations(many_rounds);
BENCHMARK_CAPTURE(equals, fair_pairs, Skill::fair, 4, 2)->Iterations(many_rounds);
BENCHMARK_CAPTURE(equals, easiest, Skill::fair, 2, 1)->Iterations(many_rounds);
BENCHMARK_CAPTURE(equals, hardest, Skill::fair, 2, 6)->Iterations(many_rounds);
BENCHMARK(twists)->DenseRange(0, 4)->Iterations(many_rounds);
BENCHMARK_CAPTURE(two_against_one, clumsy, Skill::clumsy)->Iterations(some_rounds);
BENCHMARK_CAPTURE(two_against_one, fair, Skill::fair)->Iterations(some_rounds);
BENCHMARK_CAPTURE(two_against_one, sharp, Skill::sharp)->Iterations(some_rounds);
BENCHMARK_CAPTURE(stronger, sharp_fair, Skill::sharp, Skill::fair)->Iterations(some_rounds);
BENCHMARK_CAPTURE(stronger, fair_clumsy, Skill::fair, Skill::clumsy)->Iterations(some_rounds);
BENCHMARK_CAPTURE(never_fights, clumsy, Skill::clumsy)->Iterations(some_rounds);
BENCHMARK_CAPTURE(never_fights, fair, Skill::fair)->Iterations(some_rounds);
BENCHMARK_CAPTURE(never_fights, sharp, Skill::sharp)->Iterations(some_rounds);
BENCHMARK_CAPTURE(eyes_shut, running_and_tapping, Blindness{1, 0, 1})->Iterations(some_rounds);
BENCHMARK_CAPTURE(eyes_shut, stopping_to_tap, Blindness{20, 0, 70})->Iterations(some_rounds);
BENCHMARK_CAPTURE(eyes_shut, running_and_holding, Blindness{200, 150, 200})
    ->Iterations(some_rounds);
BENCHMARK(ladder)->DenseRange(0, rivals.size() - 1)->Iterations(some_rounds);

} // namespace
