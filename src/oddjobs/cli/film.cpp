#include "benday/core/text.hpp"
#include "command_line/progress.hpp"
#include "oddjobs/cli/commands.hpp"
#include "oddjobs/film/print.hpp"
#include "oddjobs/film/projector.hpp"
#include "oddjobs/film/soundtrack.hpp"

namespace oddjobs::cli {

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

    Print print(arguments.output, medium, picture.size, script.fps);
    Stage stage(folders, locale, picture);
    Soundtrack soundtrack(repertoire);
    Projector projector(script, folders, stage, [&](const benday::Soundscape& sounds) {
        if (medium == Medium::mp4) {
            soundtrack.add_tick(sounds);
        }
    });
    const int frames = projector.frame_count();
    for (int frame = 1; frame <= frames; ++frame) {
        print.add(projector.next_frame());
        command_line::show_progress("Frame", frame, frames);
    }
    print.finish(soundtrack.samples());
    return benday::Report::Fields{
        {"frames", frames},
        {"seconds", command_line::to_hundredths(static_cast<double>(frames) / script.fps)}};
}

} // namespace oddjobs::cli
