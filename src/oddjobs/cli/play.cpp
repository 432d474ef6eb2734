#include "benday/core/files.hpp"
#include "benday/platform/folders.hpp"
#include "benday/platform/system_languages.hpp"
#include "command_line/posix_interrupts.hpp"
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
        if (command_line::InterruptWatch::take()) {
            evening.interrupt();
        }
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
    return {.picture = arguments.stage_settings(arguments.shot.has_value()),
            .language = arguments.language,
            .system_languages = benday::system_languages(),
            .is_silent = arguments.shot.has_value(),
            .steam_folder = arguments.shot ? std::filesystem::path() : benday::program_folder()};
}

using Beginning = std::function<void(Evening&)>;

/// It waits until the page's pictures have had time to load.
void save_page(const Arguments& arguments, const Beginning& begin, const std::string& file) {
    constexpr std::chrono::seconds loading_time(4);
    Evening evening(arguments.folders(), settings_from(arguments));
    begin(evening);
    spend(evening, Clock::now() + loading_time);
    benday::write_file(file, encode_png(evening.desk().stage.picture()));
}

void play_in_window(const Arguments& arguments, const Beginning& begin) {
    const command_line::InterruptWatch interrupts;
    {
        Evening evening(arguments.folders(), settings_from(arguments));
        try {
            begin(evening);
            spend(evening, Clock::time_point::max());
        } catch (const std::exception&) {
            evening.put_away();
            throw;
        }
    }
    // A signal often comes twice, and has had its way.
    command_line::InterruptWatch::take();
}

/// With `--shot` there is no window, and with `--ticks` nobody to close a message box.
Output open_evening(const Arguments& arguments, const Beginning& begin) {
    arguments.check_outputs();
    if (arguments.language) {
        load_locale(arguments.folders(), *arguments.language);
    }
    if (arguments.shot) {
        save_page(arguments, begin, *arguments.shot);
    } else if (arguments.ticks) {
        play_in_window(arguments, begin);
    } else {
        command_line::in_window([&] { play_in_window(arguments, begin); });
    }
    return std::nullopt;
}

/// Mistakes in it show before a window opens.
template <typename Read>
std::optional<std::filesystem::path> file_to_edit(const Arguments& arguments, const Read& read) {
    if (arguments.subject.empty()) {
        return std::nullopt;
    }
    arguments.check_outputs(arguments.subject);
    if (std::filesystem::exists(arguments.subject)) {
        read(arguments.subject);
    } else {
        benday::require_writable(arguments.subject);
    }
    return arguments.subject;
}

Output open_at(const Arguments& arguments, const Book::MakeSpread& spread) {
    return open_evening(arguments, [&](Evening& evening) { evening.open_at(spread); });
}

} // namespace

Output open_game(const Arguments& arguments) {
    return open_evening(arguments, [](Evening& /*evening*/) {});
}

Output edit_puzzle(const Arguments& arguments) {
    const auto file = file_to_edit(arguments, bag_drop::read_sheet);
    return open_evening(arguments, [&](Evening& evening) { evening.edit_straight_away(file); });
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
    // In a window, a game starts easy and in a new town each time.
    const benday::JobFacts job = arguments.facts();
    benday::Options usual = default_options(job);
    usual.seed = fresh_seed();
    usual.difficulty = 1;

    // Mistakes show before a window opens.
    Sitting::Settings settings{.options = arguments.game_options(job, usual),
                               .record = arguments.record,
                               .straight_in = true,
                               .ticks = arguments.tick_limit()};
    settings.skills = arguments.skills(settings.options.seats);
    return open_evening(arguments, [&](Evening& evening) {
        if (!arguments.options.at("season")) {
            settings.options.season = evening.desk().preferences->season_now();
        }
        evening.sit_straight_down(evening.desk().job_named(job.name), settings);
    });
}

} // namespace oddjobs::cli
