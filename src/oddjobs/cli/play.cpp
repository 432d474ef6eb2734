#include "benday/core/files.hpp"
#include "benday/platform/folders.hpp"
#include "benday/platform/system_languages.hpp"
#include "command_line/posix_interrupts.hpp"
#include "oddjobs/app/game_app.hpp"
#include "oddjobs/book/cover_screen.hpp"
#include "oddjobs/book/job_pages.hpp"
#include "oddjobs/career/calendar.hpp"
#include "oddjobs/cli/commands.hpp"
#include "oddjobs/screens/story/watch_screen.hpp"

#include <chrono>

namespace oddjobs::cli {
namespace {

using Clock = std::chrono::steady_clock;

GameApp::Settings settings_from(const Arguments& arguments) {
    return {.picture = arguments.stage_settings(arguments.shot.has_value()),
            .language = arguments.language,
            .system_languages = benday::system_languages(),
            .is_silent = arguments.shot.has_value(),
            .steam_folder = arguments.shot ? std::filesystem::path() : benday::program_folder()};
}

using Beginning = std::function<void(GameApp&)>;

/// It waits until the page's pictures have had time to load.
void save_page(const Arguments& arguments, const Beginning& begin, const std::string& file) {
    constexpr std::chrono::seconds loading_time(4);
    GameApp app(arguments.folders(), settings_from(arguments));
    begin(app);
    app.run([until = Clock::now() + loading_time] { return Clock::now() < until; });
    benday::write_file(file, encode_png(app.context().stage.picture()));
}

void play_in_window(const Arguments& arguments, const Beginning& begin) {
    const command_line::InterruptWatch interrupts;
    {
        GameApp app(arguments.folders(), settings_from(arguments));
        try {
            begin(app);
            app.run([&app] {
                if (command_line::InterruptWatch::take()) {
                    app.interrupt();
                }
                return true;
            });
        } catch (const std::exception&) {
            app.put_away();
            throw;
        }
    }
    // A signal often comes twice, and has had its way.
    command_line::InterruptWatch::take();
}

/// With `--shot` there is no window, and with `--ticks` nobody to close a message box.
Output open_app(const Arguments& arguments, const Beginning& begin) {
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
Editor::File file_to_edit(const Arguments& arguments, const Editor& editor) {
    if (arguments.subject.empty()) {
        return std::nullopt;
    }
    arguments.check_outputs(arguments.subject);
    if (std::filesystem::exists(arguments.subject)) {
        editor.check(arguments.subject);
    } else {
        benday::require_writable(arguments.subject);
    }
    return arguments.subject;
}

Output open_at(const Arguments& arguments, const MakePage& page) {
    return open_app(arguments, [&](GameApp& app) { app.open_workshop_at(page); });
}

} // namespace

Output open_game(const Arguments& arguments) {
    return open_app(arguments, [&](GameApp& app) {
        app.open_book();
        if (!arguments.shot) {
            app.screens().push<CoverScreen>(app.context());
        }
    });
}

Output edit(const Arguments& arguments, const Editor& editor) {
    const Editor::File file = file_to_edit(arguments, editor);
    if (editor.make_page != nullptr) {
        return open_at(arguments, [&](Book& book) { return editor.make_page(book, file); });
    }
    return open_app(arguments, [&](GameApp& app) { editor.open_screen(app.context(), file); });
}

Output edit_save(const Arguments& arguments) {
    return open_at(arguments, make_save_page);
}

Output edit_tuning(const Arguments& arguments) {
    return open_at(arguments, make_tuning_page);
}

Output watch(const Arguments& arguments) {
    // Mistakes show before a window opens.
    const benday::Recording recording = read_recording(arguments.subject);
    arguments.check_outputs(arguments.subject);
    for (const std::string& change : changes_since(recording, *arguments.job(recording.job))) {
        warn(arguments.subject + " " + change);
    }
    return open_app(arguments, [&](GameApp& app) {
        app.screens().push<WatchScreen>(app.context(), recording);
    });
}

Output play(const Arguments& arguments) {
    // In a window, a game starts easy and in a new town each time.
    const benday::JobFacts job = arguments.facts();
    benday::Options usual = default_options(job);
    usual.seed = fresh_seed();
    usual.difficulty = 1;

    // Mistakes show before a window opens.
    PlaySettings settings{.options = arguments.game_options(job, usual),
                          .record = arguments.record,
                          .straight_in = true,
                          .ticks = arguments.tick_limit()};
    settings.skills = arguments.skills(settings.options.seats);
    return open_app(arguments, [&](GameApp& app) {
        if (!arguments.options.at("season")) {
            settings.options.season = app.context().profile.preferences->season_now();
        }
        app.play_without_book(app.context().jobs.named(job.name), settings);
    });
}

} // namespace oddjobs::cli
