#include "oddjobs/jobs/bin_day/pages/pages.hpp"

#include "oddjobs/art/palette.hpp"
#include "oddjobs/jobs/bin_day/bin_day.hpp"
#include "oddjobs/jobs/bin_day/editor/gear_editor.hpp"
#include "oddjobs/jobs/bin_day/editor/own_maps.hpp"
#include "oddjobs/jobs/bin_day/pages/front_panels.hpp"
#include "oddjobs/jobs/bin_day/rules/state.hpp"
#include "oddjobs/jobs/bin_day/town/street_map.hpp"

#include <algorithm>

namespace oddjobs::bin_day {
namespace {

/// A map that is at fault says so when it is opened.
Editor road_builder() {
    return {.name = "roads",
            .help = "Build a Bin Day map",
            .file_help = "The map, which need not exist yet",
            .key = "roads",
            .icon = "bins",
            .colour = palette::lawn,
            .check = [](const std::filesystem::path& file) { read_checked_map(file); },
            .make_page = make_roads_page,
            .own_files = own_maps()};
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

/// `count` is a field or a method of the tally.
Reel::Sign when_tallied(auto count, int least) {
    return when_counted<State>(
        [count](const State& state) { return std::invoke(count, state.world.tally); }, least);
}

Reel::Sign when_logged(Happening what) {
    return when_counted<State>(
        [what](const State& state) {
            return std::ranges::count(state.ledger.events, what, &Event::what);
        },
        1);
}

Reel::Sign when_sorted(int least) {
    const auto is_sorted = [](const Load& load) {
        return !load.full && load.is_sorted();
    };
    return when_counted<State>(
        [=](const State& state) { return std::ranges::count_if(state.world.loads, is_sorted); },
        least);
}

/// Each is shown at a difficulty that has its subject. The first of anything common is
/// done in the crush at the depot, so those lessons wait for the second.
LessonCourse course() {
    const auto lesson = [](std::string_view name, std::string_view icon, int difficulty,
                           Reel::Sign sign) {
        return Lesson{
            .name = name, .icon = icon, .sign = std::move(sign), .difficulty = difficulty};
    };
    return {.note_top = 462,
            .lessons = {lesson("bins", "bins", 1, when_done(Work::bin, 2)),
                        lesson("throws", "long_throws", 3, when_tallied(&Tally::long_throws, 2)),
                        lesson("streak", "streak", 1, when_logged(Happening::streak_rose)),
                        lesson("pests", "pests", 2, when_done(Work::pest, 2)),
                        lesson("fires", "fires", 2, when_done(Work::fire, 2)),
                        lesson("accidents", "tumble", 6, when_tallied(&Tally::all_accidents, 1)),
                        lesson("crusher", "crusher", 3, when_logged(Happening::crushed)),
                        lesson("skips", "skips", 3, when_done(Work::skip, 1)),
                        lesson("levers", "lever", 3, pulls_lever),
                        lesson("ticking", "ticking", 4, when_logged(Happening::defused)),
                        lesson("sorting", "glass", 5, when_sorted(2)),
                        lesson("sofas", "sofas", 6, when_done(Work::sofa, 1))}};
}

} // namespace

const JobPages& job_pages() {
    static const JobPages described{.make_page = make_bin_day_page,
                                    .icon = "bins",
                                    .course = course(),
                                    .editors = {road_builder()},
                                    .make_story_panel = make_story_panel,
                                    .draw_crew_records = draw_crew_records,
                                    .save_editor = &gear_editor()};
    return described;
}

} // namespace oddjobs::bin_day
