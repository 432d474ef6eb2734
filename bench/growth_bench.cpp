// What ten times as much costs. Each figure is a ratio, beside the time at the game's own size.

#include "benday/core/clock.hpp"
#include "benday/crowd/crowd.hpp"
#include "benday/physics/belts.hpp"
#include "benday/platform/window.hpp"
#include "benday/render/renderer.hpp"
#include "measuring.hpp"
#include "oddjobs/jobs/bin_day/scenery/scenery.hpp"
#include "oddjobs/jobs/bin_day/view/footpaths.hpp"

#include <benchmark/benchmark.h>

#include <cmath>
#include <functional>

namespace {

using namespace benday;
using namespace oddjobs::bin_day;

/// `cost` gives seconds, for so many times the usual amount.
void compare(benchmark::State& state, const std::string& name,
             const std::function<double(int times)>& cost) {
    std::vector<double> usual;
    std::vector<double> ratios;
    for (int round = 0; round < 3; ++round) {
        usual.push_back(cost(1));
        ratios.push_back(cost(10) / usual.back());
    }
    state.counters[name + "_ms"] = 1e3 * median(usual);
    state.counters[name + "_ratio"] = median(ratios);
}

/// A street in every third row and column, over so many times the area of a made town.
Town grid_town(int times) {
    constexpr int margin = 3;
    const int usual_tiles = make_town("bench").roads.tile_count();
    const int side = static_cast<int>(std::lround(std::sqrt(times * usual_tiles)));
    RoadGrid roads({side, side}, tile_size);
    for (int y = margin; y < side - margin; ++y) {
        for (int x = margin; x < side - margin; ++x) {
            roads.set_road({x, y}, x % 3 == 0 || y % 3 == 0);
        }
    }
    return build_town("bench", Place::town, std::move(roads));
}

constexpr Tile crossroads{9, 9};

Crowd crowd_in(const Town& town, int walkers) {
    return {plan_footpaths(town),
            {.walkers = walkers, .places = strolling_places(town)},
            town.roads.centre(crossroads),
            Random("bench", "strolls")};
}

/// With no passers-by: the pavements of the larger town do not fit their one navigation mesh.
double seconds_to_load(int times) {
    return seconds_for([&] {
        const Town town = grid_town(times);
        benchmark::DoNotOptimize(Scenery(town, {.depot = {3, 3}, .goal = {4, 3}}));
    });
}

double seconds_to_draw(Renderer& renderer, int times) {
    const Town town = grid_town(times);
    Scenery scenery(town, {.depot = {3, 3}, .goal = {4, 3}});
    const vec2 middle = town.roads.centre(crossroads);
    const vec3 target{middle.x, 0, middle.y};
    std::vector<double> seconds;
    seconds.reserve(15);
    Scene scene;
    for (int frame = 0; frame < 15; ++frame) {
        seconds.push_back(seconds_for([&] {
            scene.clear();
            scene.viewports = {{.camera = {.eye = target + vec3{9, 33, 33}, .target = target},
                                .area = scene.whole()}};
            scenery.add_to(scene, scene.viewports.front());
            renderer.draw(scene);
            Renderer::finish();
        }));
    }
    return median(seconds);
}

void town(benchmark::State& state) {
    const Window window({.offscreen = true});
    Renderer renderer(Quality::medium);
    while (state.KeepRunning()) {
        compare(state, "load", seconds_to_load);
        compare(state, "frame", [&](int times) { return seconds_to_draw(renderer, times); });
    }
}

template <typename Tick>
double seconds_per(const Tick& tick) {
    constexpr int ticks = 1200;
    const double seconds = seconds_for([&] {
        for (int done = 0; done < ticks; ++done) {
            tick();
        }
    });
    return seconds / ticks;
}

void passers_by(benchmark::State& state) {
    const Town town = grid_town(1);
    while (state.KeepRunning()) {
        compare(state, "tick", [&](int times) {
            Crowd crowd = crowd_in(town, 24 * times);
            return seconds_per([&] { crowd.advance(town.roads.centre(crossroads), {}); });
        });
    }
}

/// Queues of eight on belts side by side. Each runs into a wall, so that its bags press together.
double seconds_to_convey(int times) {
    constexpr int queue = 8;
    const int belts = 3 * times;
    std::vector<Wall> walls{{{20, 0}, {20, belts}}};
    for (int side = 0; side <= belts; ++side) {
        walls.push_back({{0, side}, {20, side}});
    }
    Belts hall(walls, {});
    for (int bag = 0; bag < belts * queue; ++bag) {
        const ivec2 tile{bag % queue, bag / queue};
        hall.put(bag, {.position = vec2{tile} + 0.5f});
    }
    const Belts::Floor floor = [](int /*bag*/, vec2 /*point*/) {
        return vec2{2, 0};
    };
    return seconds_per([&] { hall.step(seconds_per_tick, floor); });
}

void bags(benchmark::State& state) {
    while (state.KeepRunning()) {
        compare(state, "tick", seconds_to_convey);
    }
}

} // namespace

BENCHMARK(town)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(passers_by)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(bags)->Iterations(1)->Unit(benchmark::kSecond);
