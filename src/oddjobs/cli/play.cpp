#include "oddjobs/cli/commands.hpp"
#include "oddjobs/jobs/jobs.hpp"
#include "oddjobs/shell/sitting.hpp"

#include <chrono>
#include <thread>

namespace oddjobs::cli {
namespace {

using Clock = std::chrono::steady_clock;

/// In a window, a game starts easy and in a new town each time.
benday::Options fresh_options(const benday::JobFacts& job) {
    const std::string now =
        std::to_string(std::chrono::system_clock::now().time_since_epoch().count());
    benday::Options options = default_options(job);
    options.seed = benday::seed_from(now);
    options.difficulty = 1;
    return options;
}

void sit_down(const Arguments& arguments, bool straight_in) {
    const std::unique_ptr<benday::Job> job = arguments.job();
    const benday::Options options =
        arguments.game_options(job->facts(), fresh_options(job->facts()));
    const Sitting::Settings settings{.options = options,
                                     .skills = arguments.skills(options.seats),
                                     .record = arguments.record,
                                     .straight_in = straight_in,
                                     .ticks = arguments.tick_limit()};
    const benday::Locale locale = load_locale(arguments.folders(), arguments.language);
    Stage stage(arguments.folders(), locale, arguments.stage_settings(false));
    benday::Devices devices;
    Sitting sitting(*job, devices, settings);

    // Where the driver does not wait for the screen, this keeps a light frame from spinning.
    constexpr std::chrono::milliseconds shortest_frame(4);
    Clock::time_point last = Clock::now();
    while (true) {
        const Clock::time_point now = Clock::now();
        const benday::Signals signals = devices.poll();
        if (signals.toggle_full_screen) {
            stage.window().toggle_full_screen();
        }
        sitting.update(signals, std::chrono::duration<double>(now - last).count());
        last = now;
        if (sitting.screen() == Sitting::Screen::closed) {
            return;
        }
        sitting.draw(stage.begin());
        stage.draw();
        stage.show();

        // While a level loads, the processor is better spent on that.
        const bool is_loading = sitting.screen() == Sitting::Screen::loading;
        std::this_thread::sleep_until(now + shortest_frame * (is_loading ? 8 : 1));
    }
}

} // namespace

Output open_game(const Arguments& arguments) {
    Arguments first_job = arguments;
    first_job.subject = job_names().front();
    sit_down(first_job, false);
    return std::nullopt;
}

Output play(const Arguments& arguments) {
    sit_down(arguments, true);
    return std::nullopt;
}

} // namespace oddjobs::cli
