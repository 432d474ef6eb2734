#include "oddjobs/art/palette.hpp"
#include "oddjobs/book/workshop/editor_key.hpp"
#include "oddjobs/jobs/bag_drop/editor/finding_view.hpp"
#include "oddjobs/jobs/bag_drop/editor/puzzle_editor.hpp"
#include "oddjobs/jobs/bag_drop/editor/tray_panel.hpp"
#include "oddjobs/jobs/bag_drop/view/airport/floor_art.hpp"
#include "oddjobs/jobs/bag_drop/view/board/sheet_art.hpp"

#include <algorithm>
#include <cmath>

namespace oddjobs::bag_drop {
namespace {

using benday::Align;
using benday::Button;
using benday::Frame;

constexpr float top_bar_height = 66;
/// The brushes have no words, so they keep to this height whatever the size of the text.
constexpr float brushes_height = 720 - top_bar_height;
constexpr float line_height = 34;
constexpr float bags_height = 112;
constexpr float tray_height = 52;

/// The spreadsheet's letters and numbers, along two edges of the room.
void draw_headings(const Easel& easel, const Sheet& sheet) {
    constexpr benday::Lettering lettering{.size = 18, .colour = palette::smoke};
    const Rect& room = easel.bounds;
    const int every = easel.tile < 28 ? 4 : 1;
    for (int index = 0; index < longest_side; index += every) {
        const vec2 place = easel.place(Tile{index});
        const std::string name = sheet.name_of(Tile{index});
        const std::size_t digits = name.find_first_of("0123456789");
        if (room.contains({place.x - 30, room.centre().y})) {
            easel.canvas.text(name.substr(0, digits), {place.x, room.corner.y + 14}, Align::centre,
                              lettering);
        }
        if (room.contains({room.centre().x, place.y - 24})) {
            easel.canvas.text(name.substr(digits), {room.corner.x + 16, place.y}, Align::centre,
                              lettering);
        }
    }
}

void draw_rim(Canvas& canvas, const Rect& room) {
    constexpr float width = 7;
    for (const vec2 size : {vec2{room.size.x, width}, vec2{width, room.size.y}}) {
        canvas.fill({room.corner, size}, palette::yellow);
        canvas.fill({room.corner + room.size - size, size}, palette::yellow);
    }
}

/// Some floor beyond what is there, in the room's shape, so that all that shows can be edited.
Rect extent_to_edit(const Sheet& sheet, vec2 room) {
    constexpr vec2 corner{-1.5f};
    constexpr vec2 least_size{15, 8.5f};
    const Rect pieces = extent_of(sheet);
    const vec2 needed = glm::max(pieces.corner + pieces.size + 1.0f - corner, least_size);
    const vec2 tiles_to_a_unit = needed / room;
    return {corner, room * std::max(tiles_to_a_unit.x, tiles_to_a_unit.y)};
}

} // namespace

void PuzzleEditor::draw(const Frame& frame) {
    Canvas& canvas = frame.canvas;
    context_.profile.preferences->fit_text(canvas);
    const vec2 size = canvas.size();
    frame.scene.background = floor_colour;
    menu_.begin("board", [this] { leave(); });

    const float board_top = top_bar_height + line_height;
    // The board keeps its room during a stroke.
    has_tray_ = brush_.is_down() ? has_tray_ : !sheet().open.empty();
    const float foot = size.y - bags_height - line_height - (has_tray_ ? tray_height : 0);
    const float palette_scale = std::min((size.y - top_bar_height) / brushes_height, 1.0f);
    const float palette_width = std::round(BrushPanel::width * palette_scale);
    const float width = size.x - palette_width;
    draw_board(frame, {{palette_width, board_top}, {width, foot - board_top}});
    draw_finding(frame, sheet(), finding(),
                 {{palette_width, top_bar_height}, {width, line_height}});
    draw_help(frame, {{palette_width, foot}, {width, line_height}});
    if (has_tray_) {
        draw_tray_panel(frame, menu_, draft_, brush_,
                        {{palette_width, foot + line_height}, {width, tray_height}});
    }
    order_.draw(frame, menu_, {{palette_width, size.y - bags_height}, {width, bags_height}});
    {
        const Canvas::Scope fitted =
            canvas.place({.at = {0, top_bar_height}, .scale = palette_scale});
        brushes_.draw(frame, menu_, {{-4, 0}, {BrushPanel::width + 4, size.y / palette_scale}});
    }
    draw_top_bar(frame);
    messages_.draw(frame);
}

void PuzzleEditor::draw_board(const Frame& frame, const Rect& room) {
    Canvas& canvas = frame.canvas;
    if (!brush_.is_down() || is_on_board_) {
        extent_ = extent_to_edit(sheet(), room.size);
    }
    board_pixels_ = canvas.pixels_of(room);
    const Easel easel = camera_.frame(canvas, extent_, room);
    const auto seconds = static_cast<float>(std::fmod(seconds_, 3600.0));
    draw_grid(easel, floor_colour);
    draw_headings(easel, sheet());
    draw_sheet(easel, sheet(), frame.locale.text("BAGS_IN"), frame.shake ? seconds : 0.25f);
    for (const auto& note : sheet().notes) {
        easel.stamp(note.first, {"note", 0.55f});
    }
    if (const std::optional<Finding>& found = finding(); found && !is_blank(sheet())) {
        mark_finding(easel, *found);
    }

    const bool is_focused = menu_.add(canvas, room, {.id = "board", .press = [this] {
                                                         is_on_board_ = true;
                                                     }});
    if (is_on_board_ || (is_focused && is_pointing_)) {
        easel.stamp(brush_.tile,
                    {"brackets", 1.2f, brush_.is_down() ? palette::mint : palette::yellow});
    } else if (is_focused) {
        draw_rim(canvas, room);
    }
}

void PuzzleEditor::draw_top_bar(const Frame& frame) {
    constexpr vec2 key_size{98, 42};
    Canvas& canvas = frame.canvas;
    canvas.card({{-4, -4}, {canvas.size().x + 8, top_bar_height + 4}}, {.shadow = 0});

    float right = canvas.size().x;
    const auto add = [&](const std::string& key, Colour fill, bool is_usable,
                         std::function<void()> press) {
        right -= key_size.x + 9;
        const Rect area{{right, 11}, key_size};
        draw_key(canvas, menu_, area, fill, {key, is_usable ? std::move(press) : nullptr});
        canvas.text(text(key), area.centre(), Align::centre,
                    {.colour = is_usable ? palette::ink : palette::smoke, .room = key_size.x - 4});
    };
    add("EDITOR_LEAVE", palette::white, true, [this] { leave(); });
    add("EDITOR_SHARE", palette::white, true, [this] { share(); });
    add("EDITOR_TEST", palette::mint, true, [this] { test(); });
    add("EDITOR_SAVE", has_changes() ? palette::walls[0] : palette::white, true,
        [this] { save(); });
    add("EDITOR_REDO", palette::white, draft_.can_redo(), [this] { draft_.redo(); });
    add("TOOL_UNDO", palette::white, draft_.can_undo(), [this] { draft_.undo(); });
    add("TOOL_ZOOM", palette::white, true, [this] { camera_.cycle_zoom(); });

    const auto rename = [this] {
        ask_name();
    };
    const Rect area{{12, 11}, {std::min(right - 28, 460.0f), key_size.y}};
    draw_key(canvas, menu_, area, palette::white, {"name", rename});
    canvas.text(sheet().name.empty() ? text("EDITOR_NAME_IT") : sheet().name, area.centre(),
                Align::centre, {.size = 26, .room = area.size.x - 16});
}

void PuzzleEditor::draw_help(const Frame& frame, const Rect& area) const {
    const benday::ButtonNames names = context_.devices.names(keys_);
    const auto note = sheet().notes.find(brush_.tile);

    std::vector<benday::LabelPart> parts;
    if (seconds_ < news_until_) {
        parts = {{.text = news_}};
    } else if (note != sheet().notes.end() && menu_.focus() == "board") {
        parts = {{.icon = "note", .text = note->second}};
    } else if (is_on_board_) {
        parts = {{names[Button::use], "", text(brush_.is_down() ? "EDITOR_LIFT" : "EDITOR_PLACE")},
                 {names[Button::attack], "", text("EDITOR_ROTATE")},
                 {names[Button::special], "", text("EDITOR_ERASE")},
                 {names[Button::next], "", text("EDITOR_NEXT_TOOL")},
                 {names[Button::dash], "", text("EDITOR_TO_BUTTONS")}};
    } else if (menu_.focus() == "board" && !is_pointing_) {
        parts = {{names[Button::use], "", text("EDITOR_TO_BOARD")}};
    } else {
        parts = {
            {.text = text(menu_.focus().starts_with("tray ") ? "EDITOR_TRAY_HELP"
                                                             : brushes_.help_key(menu_.focus()))}};
    }
    frame.canvas.card({area.corner, area.size + vec2{4, 0}}, {.fill = palette::white, .shadow = 0});
    const vec2 left{area.corner.x + 14, area.centre().y};
    if (parts.size() == 1) {
        draw_part(frame.canvas, parts.front(), left, area.size.x - 24);
    } else {
        draw_row(frame.canvas, parts, left);
    }
}

} // namespace oddjobs::bag_drop
