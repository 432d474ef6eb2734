#include "oddjobs/jobs/bag_drop/pages/pages.hpp"

#include "oddjobs/art/palette.hpp"
#include "oddjobs/jobs/bag_drop/board/sheet_text.hpp"
#include "oddjobs/jobs/bag_drop/editor/puzzle_editor.hpp"
#include "oddjobs/jobs/bag_drop/rules/state.hpp"

namespace oddjobs::bag_drop {
namespace {

Editor puzzle_editor() {
    return {.name = "puzzle",
            .help = "Edit a Bag Drop sheet",
            .file_help = "The sheet, which need not exist yet",
            .key = "puzzle_editor",
            .icon = "bag_drop",
            .colour = palette::glass,
            .check = [](const std::filesystem::path& file) { read_sheet(file); },
            .open_screen =
                [](Context& context, const Editor::File& file) {
                    context.screens.push<PuzzleEditor>(context, file);
                }};
}

Reel::Sign when_delivered(int least) {
    return when_counted<State>([](const State& state) { return state.delivered(); }, least);
}

Reel::Sign when_snagged() {
    return when_counted<State>(
        [](const State& state) { return std::ssize(state.rush->troubles().snags()); }, 1);
}

LessonCourse course() {
    return {.seats = 1,
            .note_top = 462,
            .lessons = {{"switches", "switch", when_delivered(1), "first-day"},
                        {"flips", "flip", when_delivered(2), "turn-about"},
                        {"counts", "count", when_delivered(3), "head-count"},
                        {"teleports", "beam", when_delivered(2), "fast-track"},
                        {"merges", "bump", when_delivered(2), "mind-the-gap"},
                        {"building", "belt", when_delivered(2), "fair-shares"},
                        {"scanners", "bag_drop/red_scanner", when_delivered(3), "new-identity"},
                        {"delays", "bag_drop/stopwatch", when_delivered(2), "hold-please"},
                        {"plates", "bag_drop/plate", when_delivered(4), "tripwire"},
                        {"boarding", "bag_drop/order", when_delivered(3), "overtaking"},
                        {"snags", "bag_drop/spanner", when_snagged(), "", "rush", 5},
                        {"rush", "plane", when_delivered(8), "", "rush"}}};
}

} // namespace

const JobPages& job_pages() {
    static const JobPages described{.make_page = make_bag_drop_page,
                                    .icon = "bag_drop",
                                    .poster_place = "new-identity",
                                    .course = course(),
                                    .editors = {puzzle_editor()}};
    return described;
}

void edit_puzzle(Book& book, const Editor::File& file) {
    open_editor(book, puzzle_editor(), file);
}

} // namespace oddjobs::bag_drop
