// How long a player waits, and what the game holds in memory. Each job wants a process of its own:
// --benchmark_filter=book_then_job/0

#include "measuring.hpp"
#include "oddjobs/app/game_app.hpp"
#include "oddjobs/screens/heap.hpp"

#include <benchmark/benchmark.h>

#include <memory>
#include <thread>

namespace {

using oddjobs::GameApp;

void show_frame(GameApp& app, double seconds) {
    app.update(seconds);
    app.draw();
    app.context().stage.draw();
    benday::Renderer::finish();
}

/// Opens the book, looks at its front for a while, and watches bots at a job for a minute.
void book_then_job(benchmark::State& state) {
    constexpr double frame_seconds = 0.2;
    oddjobs::keep_heap_small();
    const std::string_view name = oddjobs::job_names().at(state.range(0));
    state.SetLabel(std::string(name));
    oddjobs::Folders folders = shipped_folders();
    folders.cache = benday::user_cache_folder() / "oddjobs";

    while (state.KeepRunning()) {
        std::unique_ptr<GameApp> app;
        state.counters["menu_s"] = seconds_for([&] {
            const GameApp::Settings settings{.picture = {.quality = benday::Quality::medium}};
            app = std::make_unique<GameApp>(folders, settings);
            app->open_book();
            show_frame(*app, 0);
        });
        for (int frame = 0; frame < 60; ++frame) {
            show_frame(*app, frame_seconds);
        }
        state.counters["menu_mb"] = megabytes_of("VmHWM:");

        const benday::Job& job = app->context().jobs.named(name);
        state.counters["level_s"] = seconds_for([&] {
            app->play_without_book(job,
                                   {.options = default_options(job.facts()), .straight_in = true});
            while (app->screens().find<oddjobs::GameScreen>()->is_loading()) {
                std::this_thread::sleep_for(std::chrono::milliseconds(30));
                show_frame(*app, 0);
            }
        });
        app->context().seating.leave(0);
        for (int frame = 0; frame < 300; ++frame) {
            show_frame(*app, frame_seconds);
        }
        state.counters["level_mb"] = megabytes_of("VmHWM:");
    }
}

} // namespace

BENCHMARK(book_then_job)->DenseRange(0, 4)->Iterations(1)->Unit(benchmark::kSecond);
