#include "benday/core/clock.hpp"
#include "benday/core/entry.hpp"
#include "benday/core/random.hpp"
#include "benday/geometry/internal/texels.hpp"
#include "benday/play/match.hpp"
#include "measuring.hpp"
#include "oddjobs/jobs/wobble_league/rules/animal.hpp"
#include "oddjobs/jobs/wobble_league/scenery/scenery.hpp"
#include "oddjobs/jobs/wobble_league/wobble_league.hpp"

#include <benchmark/benchmark.h>

#include <algorithm>

namespace {

using benday::Skill;
using namespace oddjobs::wobble_league;

double area_of(const benday::Mesh& mesh) {
    double area = 0;
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        const auto corner = [&](std::size_t index) {
            return mesh.vertices[mesh.indices[first + index]].position;
        };
        area += glm::length(glm::cross(corner(1) - corner(0), corner(2) - corner(0))) / 2;
    }
    return area;
}

void bake_and_count(benchmark::State& state, const benday::BakeOrder& order) {
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(bake(order));
    }
    for (const benday::BakeOrder::Piece& piece : order.pieces) {
        state.counters["m2"] += area_of(*piece.atlas.mesh);
        state.counters["texels"] += static_cast<double>(texels_of(piece.atlas).size());
    }
}

/// All that the game bakes for an arena.
void bake_arena(benchmark::State& state) {
    const Pitch pitch(static_cast<Arena>(state.range(0)));
    bake_and_count(state, Scenery(pitch).setting.order);
}

/// The junkyard's pitch and the scenery nearest to it, to 1,000 square metres, all as lightmaps of
/// 25 texels a metre. The rest stands by.
void bake_thousand_square_metres(benchmark::State& state) {
    const Scenery scenery(Pitch{Arena::junkyard});
    benday::BakeOrder order;
    std::vector<benday::BakeOrder::Piece> pieces = scenery.setting.order.pieces;
    std::ranges::sort(pieces, {}, [](const benday::BakeOrder::Piece& piece) {
        const benday::Bounds& bounds = piece.atlas.mesh->bounds;
        return glm::length(glm::max(-bounds.low, bounds.high));
    });
    double area = 0;
    for (const benday::BakeOrder::Piece& piece : pieces) {
        if (area < 1000) {
            area += area_of(*piece.atlas.mesh);
            order.pieces.push_back({unwrap(*piece.atlas.mesh, {.texels_per_metre = 25})});
        } else {
            order.bystanders.push_back(piece.atlas.mesh);
        }
    }
    bake_and_count(state, order);
}

/// Two of one skill against two of another, in the arenas by turns. Where it is each against all,
/// a win by either of the first two counts. With no second skill, those press nothing.
void matches(benchmark::State& state, Skill first, std::optional<Skill> second) {
    const std::unique_ptr<benday::Job> job = shipped_job("wobble-league");
    benday::Options options = default_options(facts());
    options.mode = sport_names.at(state.range(0));
    options.attempt = 0;
    benday::Match::People people;
    if (!second) {
        people[1] = people[3] = benday::Input{};
    }
    const Skill other = second.value_or(first);

    for (std::size_t number = 0; state.KeepRunning(); ++number) {
        options.seed = "bench-" + std::to_string(number);
        options.place = arena_names.at(number % arena_names.size());
        benday::Match match(job->make(options), {first, other, first, other});
        while (!match.is_over()) {
            match.step(people);
        }
        state.counters["first_wins"] +=
            (match.game().result().winners & benday::SeatSet{0b0101}).any() ? 1 : 0;
        state.counters["seconds"] += match.game().tick() * benday::seconds_per_tick;
        state.counters["times_real"] += match.game().tick() * benday::seconds_per_tick;
    }
    state.counters["seconds"].flags = benchmark::Counter::kAvgIterations;
    state.counters["times_real"].flags = benchmark::Counter::kIsRate;
    state.SetLabel(options.mode);
}

/// A button that is held for part of every so many ticks.
struct Mashing {
    benday::Button button = swing_button;
    int held = 0;
    int every = 60;
};

/// A player who never looks runs another way every second, and mashes one button. A clumsy bot is
/// their partner against two more, in the arenas by turns.
void eyes_shut(benchmark::State& state, Mashing mashing) {
    constexpr std::array<benday::ivec2, 4> ways{{{100, 0}, {0, 100}, {-100, 0}, {0, -100}}};
    const std::unique_ptr<benday::Job> job = shipped_job("wobble-league");
    benday::Options options = with_attempt(default_options(facts()), 0);
    options.mode = sport_names.at(state.range(0));
    for (std::size_t number = 0; state.KeepRunning(); ++number) {
        options.seed = "bench-" + std::to_string(number);
        options.place = arena_names.at(number % arena_names.size());
        benday::Random random(options.seed, "eyes-shut");
        benday::Match match(job->make(options), std::vector(options.seats, Skill::clumsy));
        benday::ivec2 way{};
        for (int tick = 0; !match.is_over(); ++tick) {
            way = tick % benday::to_ticks(1) == 0 ? random.pick(ways) : way;
            benday::Input input{{way.x, way.y}};
            if (tick % mashing.every < mashing.held) {
                input.controls.buttons.add(mashing.button);
            }
            match.step({input});
        }
        state.counters["blind_wins"] += match.game().result().winners[0] ? 1 : 0;
    }
    state.SetLabel(options.mode);
}

/// Two fair bots against a fair rival team at its home, in the sports by turns.
void rivals(benchmark::State& state) {
    const std::unique_ptr<benday::Job> job = shipped_job("wobble-league");
    const auto rival = static_cast<int>(state.range(0));
    benday::Options options = with_attempt(default_options(facts()), 0);
    options.seats = 2;
    options.place = rival_at(rival).home;
    set_visitors(options, {rival});
    for (std::size_t number = 0; state.KeepRunning(); ++number) {
        options.seed = "bench-" + std::to_string(number);
        options.mode = sport_names.at(number % sport_names.size());
        benday::Match match(job->make(options));
        while (!match.is_over()) {
            match.step();
        }
        state.counters["rival_wins"] += match.game().outcome() == benday::Outcome::lost ? 1 : 0;
    }
    state.SetLabel(std::string(rival_names.at(rival)));
}

void in_each_sport(benchmark::internal::Benchmark* benchmark) {
    benchmark->DenseRange(0, sport_names.size() - 1)
        ->Iterations(100)
        ->Unit(benchmark::kMillisecond);
}

BENCHMARK(bake_arena)
    ->DenseRange(0, arena_names.size() - 1)
    ->Iterations(1)
    ->UseRealTime()
    ->Unit(benchmark::kSecond);
BENCHMARK(bake_thousand_square_metres)->Iterations(1)->UseRealTime()->Unit(benchmark::kSecond);
BENCHMARK(rivals)
    ->DenseRange(0, rival_names.size() - 1)
    ->Iterations(50)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(matches, clumsy_idle, Skill::clumsy, std::nullopt)->Apply(in_each_sport);
BENCHMARK_CAPTURE(matches, fair_clumsy, Skill::fair, Skill::clumsy)->Apply(in_each_sport);
BENCHMARK_CAPTURE(matches, fair_fair, Skill::fair, Skill::fair)->Apply(in_each_sport);
BENCHMARK_CAPTURE(matches, sharp_fair, Skill::sharp, Skill::fair)->Apply(in_each_sport);
BENCHMARK_CAPTURE(eyes_shut, running, Mashing{})->Apply(in_each_sport);
BENCHMARK_CAPTURE(eyes_shut, swinging, Mashing{swing_button, 4, 12})->Apply(in_each_sport);
BENCHMARK_CAPTURE(eyes_shut, charging, Mashing{swing_button, 54, 66})->Apply(in_each_sport);
BENCHMARK_CAPTURE(eyes_shut, jumping, Mashing{jump_button, 4, 12})->Apply(in_each_sport);
BENCHMARK_CAPTURE(eyes_shut, dashing, Mashing{dash_button, 4, 12})->Apply(in_each_sport);

} // namespace
