#include "oddjobs/jobs/bin_day/pages/pages.hpp"

#include "oddjobs/art/palette.hpp"
#include "oddjobs/jobs/bin_day/editor/gear_editor.hpp"
#include "oddjobs/jobs/bin_day/pages/front_panels.hpp"
#include "oddjobs/jobs/bin_day/rules/state.hpp"
#include "oddjobs/jobs/bin_day/town/street_map.hpp"

#include <algorithm>

namespace oddjobs::bin_day {
namespace {

/// A map that is at fault says so when it is opened.
std::string name_of_map(const std::filesystem::path& file) {
    try {
        const std::string name = read_map(file).name;
        return name.empty() ? file.stem().string() : name;
    } catch (const benday::Error&) {
        return file.filename().string();
    }
}

Editor road_builder() {
    return {.name = "roads",
            .help = "Build a Bin Day map",
            .file_help = "The map, which need not exist yet",
            .key = "roads",
            .icon = "bins",
            .colour = palette::lawn,
            .check = [](const std::filesystem::path& file) { read_map(file); },
            .make_page = make_roads_page,
            .own_files = OwnFiles{"maps", map_endings, name_of_map}};
}

bool pulls_lever(const benday::Game& /*game*/, std::span<const benday::Input> inputs) {
    return std::ranges::any_of(inputs, [](const benday::Input& input) {
        return input.controls.buttons.has(benday::Button::next);
    });
}

Reel::Sign when_done(Work work, int least) {
    return when_counted<State>([work](const State& state) { return state.world.tally.done[work]; },
                               least);
}

Reel::Sign when_thrown_far(int least) {
    return when_counted<State>([](const State& state) { return state.world.tally.long_throws; },
                               least);
}

/// The first of anything is done in the crush at the depot, so each lesson waits for the second.
LessonCourse course() {
    return {.note_top = 462,
            .lessons = {{"bins", "bins", when_done(Work::bin, 2)},
                        {"throws", "long_throws", when_thrown_far(2)},
                        {"skips", "skips", when_done(Work::skip, 2)},
                        {"fires", "fires", when_done(Work::fire, 2)},
                        {"pests", "pests", when_done(Work::pest, 2)},
                        {"levers", "lever", pulls_lever}}};
}

} // namespace

const JobPages& job_pages() {
    static const JobPages described{.make_page = make_bin_day_page,
                                    .course = course(),
                                    .editors = {road_builder()},
                                    .make_story_panel = make_story_panel,
                                    .draw_crew_records = draw_crew_records,
                                    .save_editor = &gear_editor()};
    return described;
}

} // namespace oddjobs::bin_day
