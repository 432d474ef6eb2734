#include "benday/geometry/limb.hpp"
#include "benday/platform/window.hpp"
#include "benday/play/match.hpp"
#include "benday/render/renderer.hpp"
#include "benday/ui/view.hpp"
#include "measuring.hpp"

#include <benchmark/benchmark.h>

#include <chrono>

namespace {

using namespace benday;

/// Every target is within reach, which is the slow case.
void thirteen_limbs_of_six_joints(benchmark::State& state) {
    const std::array<Bone, 6> bones{};
    std::array<vec3, 7> joints{};
    while (state.KeepRunning()) {
        for (int limb = 0; limb < 13; ++limb) {
            solve_limb(bones, {.target = {3 + 0.15f * static_cast<float>(limb), 1, 2}}, joints);
            benchmark::DoNotOptimize(joints);
        }
    }
}

/// One moment at the forest's edge, drawn by turns with far trees as cards and as models.
void cards_against_models(benchmark::State& state) {
    const std::unique_ptr<Job> job = shipped_job("wobble-league");
    Options options = default_options(job->facts());
    options.place = "grounds";
    options.extras = {{"at", "tiny-town"}, {"found", "cone flower pig viking"}};
    Match match(job->make(options));
    while (match.game().tick() < 5 * 60) {
        match.step();
    }
    const std::unique_ptr<View> view = match.game().make_view();
    view->finish_loading();

    const Window window({.offscreen = true});
    Renderer renderer(Quality::medium);
    Canvas canvas(shipped_folders().data / "icons");
    const Locale locale;
    const auto draw = [&](bool as_cards) {
        const std::string name = as_cards ? "cards" : "models";
        const auto start = std::chrono::steady_clock::now();
        Scene scene;
        scene.look.billboards = as_cards;
        canvas.begin(scene);
        view->draw({.scene = scene, .canvas = canvas, .locale = locale, .hud = false});
        state.counters[name + "_triangles"] = renderer.draw(scene).triangles;
        Renderer::finish();
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    };
    draw(true);
    draw(false);
    double with_cards = 0;
    double with_models = 0;
    while (state.KeepRunning()) {
        with_cards += draw(true);
        with_models += draw(false);
    }
    state.counters["time_ratio"] = with_cards / with_models;
}

BENCHMARK(thirteen_limbs_of_six_joints)->Unit(benchmark::kMicrosecond);
BENCHMARK(cards_against_models)->Iterations(60)->UseRealTime()->Unit(benchmark::kMillisecond);

} // namespace
