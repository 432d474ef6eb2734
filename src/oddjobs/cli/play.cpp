#include "benday/core/files.hpp"
#include "benday/platform/folders.hpp"
#include "oddjobs/cli/commands.hpp"
#include "oddjobs/jobs/bin_day/town/street_map.hpp"
#include "oddjobs/shell/book/evening.hpp"
#include "oddjobs/shell/calendar.hpp"

#include <chrono>
#include <thread>

namespace oddjobs::cli {
namespace {

using Clock = std::chrono::steady_clock;

void spend(Evening& evening, Clock::time_point until) {
    // Where the driver does not wait for the screen, this keeps a light frame from spinning.
    constexpr std::chrono::milliseconds shortest_frame(4);
    Clock::time_point last = Clock::now();
    while (last < until) {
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

/// With `--shot` there is no window: it saves the page once its pictures have had time to load.
void spend(Evening& evening, const std::optional<std::string>& shot) {
    constexpr std::chrono::seconds loading_time(4);
    if (!shot) {
        spend(evening, Clock::time_point::max());
        return;
    }
    benday::require_writable(*shot);
    spend(evening, Clock::now() + loading_time);
    benday::write_file(*shot, encode_png(evening.desk().stage.picture()));
}

Evening::Settings settings_from(const Arguments& arguments) {
    return {.picture = arguments.stage_settings(arguments.shot.has_value()),
            .language = arguments.language,
            .is_silent = arguments.shot.has_value(),
            .steam_folder = arguments.shot ? std::filesystem::path() : benday::program_folder()};
}

/// Mistakes in it show before a window opens.
template <typename Read>
std::optional<std::filesystem::path> file_to_edit(const Arguments& arguments, const Read& read) {
    if (arguments.subject.empty()) {
        return std::nullopt;
    }
    if (std::filesystem::exists(arguments.subject)) {
        read(arguments.subject);
    } else {
        benday::require_writable(arguments.subject);
    }
    return arguments.subject;
}

Output open_at(const Arguments& arguments, const Book::MakeSpread& spread) {
    Evening evening(arguments.folders(), settings_from(arguments));
    evening.open_at(spread);
    spend(evening, arguments.shot);
    return std::nullopt;
}

} // namespace

Output open_game(const Arguments& arguments) {
    Evening evening(arguments.folders(), settings_from(arguments));
    spend(evening, arguments.shot);
    return std::nullopt;
}

Output edit_puzzle(const Arguments& arguments) {
    const auto file = file_to_edit(arguments, bag_drop::read_sheet);
    Evening evening(arguments.folders(), settings_from(arguments));
    evening.edit_straight_away(file);
    spend(evening, arguments.shot);
    return std::nullopt;
}

Output edit_roads(const Arguments& arguments) {
    const auto file = file_to_edit(arguments, bin_day::read_map);
    return open_at(arguments, [&](Book& book) { return make_roads_spread(book, file); });
}

Output edit_save(const Arguments& arguments) {
    return open_at(arguments, make_save_spread);
}

Output edit_tuning(const Arguments& arguments) {
    return open_at(arguments, make_tuning_spread);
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
    spend(evening, arguments.shot);
    return std::nullopt;
}

} // namespace oddjobs::cli
