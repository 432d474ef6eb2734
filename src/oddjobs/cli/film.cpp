#include "benday/core/text.hpp"
#include "command_line/outputs.hpp"
#include "command_line/posix_interrupts.hpp"
#include "command_line/progress.hpp"
#include "command_line/video.hpp"
#include "oddjobs/cli/commands.hpp"
#include "oddjobs/film/print.hpp"
#include "oddjobs/film/projector.hpp"
#include "oddjobs/film/rehearsal.hpp"
#include "oddjobs/film/soundtrack.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace oddjobs::cli {
namespace {

void check_before_drawing(const Arguments& arguments, film::Script& script,
                          const benday::Locale& locale,
                          const std::vector<std::filesystem::path>& outputs) {
    std::vector<std::filesystem::path> inputs{arguments.subject};
    for (const film::Shot& shot : script.shots) {
        const auto* play = std::get_if<film::Play>(&shot.subject);
        if (play != nullptr && !play->file.empty()) {
            inputs.push_back(play->file);
        }
    }
    for (const std::filesystem::path& output : outputs) {
        command_line::require_output(output, inputs);
    }
    arguments.warn_of_misnamed_files();
    std::ranges::for_each(rehearse(script, arguments.folders(), locale), warn);
}

} // namespace

Output make_film(const Arguments& arguments) {
    using namespace film;
    const std::string ending = std::filesystem::path(arguments.output).extension().string();
    const auto medium = static_cast<Medium>(command_line::as_usage(
        [&] { return benday::require_name("the ending of -o", ending, medium_endings); }));
    const int fps = command_line::parse_count("--fps", arguments.fps.value_or("1"), 1, 60);
    const Folders folders = arguments.folders();
    const benday::Locale locale = arguments.locale();
    const benday::Repertoire repertoire(folders.data / "sounds");

    Script script = read_script(arguments.subject, {repertoire.effects(), repertoire.tunes()});
    Stage::Settings picture = arguments.stage_settings(true);
    picture.size = arguments.size ? picture.size : script.size;
    script.fps = arguments.fps ? fps : script.fps;

    if (medium == Medium::gif && script.fps > command_line::fastest_gif) {
        warn(fmt::format("a GIF has at most {} frames a second, and so has this one",
                         command_line::fastest_gif));
        script.fps = command_line::fastest_gif;
    }
    const int frames = frame_count(script);
    check_before_drawing(arguments, script, locale,
                         files_replaced(arguments.output, medium, frames));

    // The watch outlives the print, whose scratch folder must go first.
    const command_line::InterruptWatch interrupts;
    Print print(arguments.output, medium, picture.size, script.fps);
    Stage stage(folders, locale, picture);
    Soundtrack soundtrack(repertoire);
    Projector projector(script, folders, stage, [&](const benday::Soundscape& sounds) {
        if (medium == Medium::mp4) {
            soundtrack.add_tick(sounds);
        }
    });

    for (int frame = 1; frame <= frames; ++frame) {
        print.add(projector.next_frame());
        if (command_line::InterruptWatch::is_pending()) {
            throw benday::Error("the film was interrupted");
        }
        command_line::show_progress("Frame", frame, frames);
    }
    print.finish(soundtrack.samples());
    return benday::Report::Fields{
        {"frames", frames},
        {"seconds", command_line::to_hundredths(static_cast<double>(frames) / script.fps)}};
}

} // namespace oddjobs::cli
