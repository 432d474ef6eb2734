// How long a player waits, and what the game holds in memory. Each job wants a process of its own:
// --benchmark_filter=evening/0

#include "measuring.hpp"
#include "oddjobs/shell/book/evening.hpp"
#include "oddjobs/shell/heap.hpp"

#include <benchmark/benchmark.h>

#include <memory>
#include <thread>

namespace {

using oddjobs::Evening;

void show_frame(Evening& evening, double seconds) {
    evening.update(seconds);
    evening.draw();
    evening.desk().stage.draw();
    benday::Renderer::finish();
}

/// Opens the book, looks at its front for a while, and watches bots at a job for a minute.
void evening(benchmark::State& state) {
    constexpr double frame_seconds = 0.2;
    oddjobs::keep_heap_small();
    const std::string_view name = oddjobs::job_names().at(state.range(0));
    state.SetLabel(std::string(name));
    oddjobs::Folders folders = shipped_folders();
    folders.cache = benday::user_cache_folder() / "oddjobs";

    while (state.KeepRunning()) {
        std::unique_ptr<Evening> evening;
        state.counters["menu_s"] = seconds_for([&] {
            const Evening::Settings settings{.picture = {.quality = benday::Quality::medium}};
            evening = std::make_unique<Evening>(folders, settings);
            show_frame(*evening, 0);
        });
        for (int frame = 0; frame < 60; ++frame) {
            show_frame(*evening, frame_seconds);
        }
        state.counters["menu_mb"] = megabytes_of("VmHWM:");

        const benday::Job& job = evening->desk().job_named(name);
        state.counters["level_s"] = seconds_for([&] {
            evening->sit_straight_down(
                job, {.options = default_options(job.facts()), .straight_in = true});
            while (evening->is_loading()) {
                std::this_thread::sleep_for(std::chrono::milliseconds(30));
                show_frame(*evening, 0);
            }
        });
        evening->desk().seating.leave(0);
        for (int frame = 0; frame < 300; ++frame) {
            show_frame(*evening, frame_seconds);
        }
        state.counters["level_mb"] = megabytes_of("VmHWM:");
    }
}

} // namespace

BENCHMARK(evening)->DenseRange(0, 4)->Iterations(1)->Unit(benchmark::kSecond);
