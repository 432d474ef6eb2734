#include "oddjobs/cli/commands.hpp"
#include "oddjobs/shell/book/evening.hpp"
#include "oddjobs/shell/calendar.hpp"

#include <chrono>
#include <thread>

namespace oddjobs::cli {
namespace {

using Clock = std::chrono::steady_clock;

void spend(Evening& evening) {
    // Where the driver does not wait for the screen, this keeps a light frame from spinning.
    constexpr std::chrono::milliseconds shortest_frame(4);
    Clock::time_point last = Clock::now();
    while (true) {
        const Clock::time_point now = Clock::now();
        evening.update(std::chrono::duration<double>(now - last).count());
        last = now;
        if (evening.is_over()) {
            return;
        }
        evening.draw();
        evening.desk().stage.draw();
        evening.desk().stage.show();

        // While a level loads, the processor is better spent on that.
        std::this_thread::sleep_until(now + shortest_frame * (evening.is_loading() ? 8 : 1));
    }
}

Evening::Settings settings_from(const Arguments& arguments) {
    return {.picture = arguments.stage_settings(false), .language = arguments.language};
}

} // namespace

Output open_game(const Arguments& arguments) {
    Evening evening(arguments.folders(), settings_from(arguments));
    spend(evening);
    return std::nullopt;
}

Output edit_puzzle(const Arguments& arguments) {
    std::optional<std::filesystem::path> file;
    if (!arguments.subject.empty()) {
        file = arguments.subject;
        // Mistakes show before a window opens.
        if (std::filesystem::exists(*file)) {
            bag_drop::read_sheet(*file);
        } else {
            benday::require_writable(*file);
        }
    }
    Evening evening(arguments.folders(), settings_from(arguments));
    evening.edit_straight_away(file);
    spend(evening);
    return std::nullopt;
}

Output play(const Arguments& arguments) {
    // Mistakes show before a window opens.
    const std::unique_ptr<benday::Job> opened = arguments.job();
    const benday::JobFacts& job = opened->facts();
    const std::vector<benday::Skill> skills = arguments.skills(arguments.game_options(job).seats);
    Evening evening(arguments.folders(), settings_from(arguments));

    // In a window, a game starts easy and in a new town each time.
    benday::Options usual = default_options(job);
    usual.seed = fresh_seed();
    usual.difficulty = 1;
    usual.season = evening.desk().preferences->season_now();
    evening.sit_straight_down(*opened, {.options = arguments.game_options(job, usual),
                                        .skills = skills,
                                        .record = arguments.record,
                                        .straight_in = true,
                                        .ticks = arguments.tick_limit()});
    spend(evening);
    return std::nullopt;
}

} // namespace oddjobs::cli
