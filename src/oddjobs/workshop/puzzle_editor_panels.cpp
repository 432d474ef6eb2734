#include "oddjobs/art/palette.hpp"
#include "oddjobs/jobs/bag_drop/view/belt_art.hpp"
#include "oddjobs/jobs/bag_drop/view/piece_art.hpp"
#include "oddjobs/jobs/bag_drop/view/wording.hpp"
#include "oddjobs/workshop/finding_view.hpp"
#include "oddjobs/workshop/puzzle_editor.hpp"

#include <algorithm>
#include <cmath>

namespace oddjobs::bag_drop {
namespace {

using benday::Align;
using benday::Button;
using benday::centred;
using benday::Frame;

constexpr float top_bar_height = 66;
constexpr float palette_width = 148;
constexpr float line_height = 34;
constexpr float bags_height = 112;

std::string name_of(std::optional<Kind> kind) {
    return std::string(kind ? icon_of(*kind) : "rotate");
}

void draw_brush(const Frame& frame, std::optional<Kind> kind, Hue hue, vec2 centre) {
    constexpr float size = 46;
    Canvas& canvas = frame.canvas;
    if (!kind || kind == Kind::floor) {
        canvas.icon(kind ? "eraser" : "rotate", centre, size - 4);
    } else if (kind == Kind::feeder || kind == Kind::flight) {
        const bool is_feeder = kind == Kind::feeder;
        canvas.card(centred(centre, {42, 38}),
                    {.fill = is_feeder ? palette::walls[2] : colour_of(hue), .shadow = 0});
        if (is_feeder) {
            canvas.text(frame.locale.text("BAGS_IN"), centre, Align::centre, {.size = 19});
        } else {
            canvas.icon(shape_of(hue), centre, 24);
        }
    } else if (kind == Kind::teleport || kind == Kind::pad) {
        canvas.icon(kind == Kind::pad ? "pad" : "teleport", centre, size, colour_of(hue));
        canvas.icon(shape_of(hue), centre, 18);
    } else {
        canvas.icon(icon_of(*kind), centre, size);
    }
}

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

/// Room round what is there, and never less than a screenful.
Rect extent_to_edit(const Sheet& sheet) {
    constexpr vec2 corner{-1.5f};
    constexpr vec2 least_size{15, 8.5f};
    const Rect pieces = extent_of(sheet);
    return {corner, glm::max(pieces.corner + pieces.size + 1.0f - corner, least_size)};
}

} // namespace

void PuzzleEditor::draw(const Frame& frame) {
    Canvas& canvas = frame.canvas;
    const vec2 size = canvas.size();
    const auto leave = [this] {
        close(doors_.leave);
    };
    frame.scene.background = floor_colour;
    menu_.begin("board", leave);

    const float board_top = top_bar_height + line_height;
    const float foot = size.y - bags_height - line_height;
    const float width = size.x - palette_width;
    draw_board(frame, {{palette_width, board_top}, {width, foot - board_top}});
    draw_finding(frame, sheet(), finding(),
                 {{palette_width, top_bar_height}, {width, line_height}});
    draw_help(frame, {{palette_width, foot}, {width, line_height}});
    draw_bags(frame, {{palette_width, foot + line_height}, {width, bags_height}});
    draw_palette(frame);
    draw_top_bar(frame);
    messages_.draw(frame);
}

void PuzzleEditor::draw_board(const Frame& frame, const Rect& room) {
    Canvas& canvas = frame.canvas;
    if (!brush_.is_down() || is_on_board_) {
        extent_ = extent_to_edit(sheet());
    }
    board_pixels_ = canvas.pixels_of(room);
    const Easel easel = camera_.frame(canvas, extent_, room);
    const auto seconds = static_cast<float>(std::fmod(seconds_, 3600.0));
    draw_grid(easel);
    draw_headings(easel, sheet());
    BeltArt(sheet()).draw(easel, frame.shake ? seconds : 0.25f);
    draw_pieces(easel, sheet(), frame.locale.text("BAGS_IN"), frame.shake ? seconds : 0);
    for (const auto& note : sheet().notes) {
        easel.stamp(note.first, {"note", 0.55f});
    }
    if (const std::optional<Finding>& found = finding()) {
        mark_finding(easel, *found);
    }

    const bool is_focused = menu_.add(canvas, room, {.id = "board", .press = [this] {
                                                         is_on_board_ = true;
                                                     }});
    if (is_on_board_ || (is_focused && is_pointing_)) {
        easel.stamp(brush_.tile,
                    {"brackets", 1.2f, brush_.is_down() ? palette::mint : palette::yellow});
    } else if (is_focused) {
        canvas.card(centred(room.centre(), room.size - 14.0f),
                    {.fill = with_opacity(palette::yellow, 0.14f), .shadow = 0, .corner = 8});
    }
}

void PuzzleEditor::draw_key(const Frame& frame, const Rect& area, Colour fill,
                            Menu::Control control) {
    const bool is_usable = static_cast<bool>(control.press);
    const bool is_focused = menu_.add(frame.canvas, area, std::move(control));
    if (is_focused) {
        frame.canvas.card(centred(area.centre(), area.size + 12.0f),
                          {.fill = palette::yellow, .shadow = 0, .corner = 7});
    }
    frame.canvas.card(
        area, {.fill = is_usable ? fill : palette::pavement, .shadow = is_focused ? 0.0f : 3.0f});
}

void PuzzleEditor::draw_top_bar(const Frame& frame) {
    constexpr vec2 key_size{116, 42};
    Canvas& canvas = frame.canvas;
    canvas.card({{-4, -4}, {canvas.size().x + 8, top_bar_height + 4}}, {.shadow = 0});

    float right = canvas.size().x;
    const auto add = [&](const std::string& key, Colour fill, bool is_usable,
                         std::function<void()> press) {
        right -= key_size.x + 12;
        const Rect area{{right, 11}, key_size};
        draw_key(frame, area, fill, {key, is_usable ? std::move(press) : nullptr});
        canvas.text(text(key), area.centre(), Align::centre,
                    {.colour = is_usable ? palette::ink : palette::smoke, .room = key_size.x - 8});
    };
    add("EDITOR_LEAVE", palette::white, true, [this] { close(doors_.leave); });
    add("EDITOR_TEST", palette::mint, true, [this] { test(); });
    add("EDITOR_SAVE", has_changes() ? palette::walls[0] : palette::white, true,
        [this] { save(); });
    add("EDITOR_REDO", palette::white, draft_.can_redo(), [this] { draft_.redo(); });
    add("TOOL_UNDO", palette::white, draft_.can_undo(), [this] { draft_.undo(); });

    const auto rename = [this] {
        doors_.ask_name(sheet().name, [this](const std::string& name) {
            draft_.sheet.name = name;
            draft_.commit();
        });
    };
    const Rect area{{12, 11}, {std::min(right - 28, 460.0f), key_size.y}};
    draw_key(frame, area, palette::white, {"name", rename});
    canvas.text(sheet().name.empty() ? text("EDITOR_NAME_IT") : sheet().name, area.centre(),
                Align::centre, {.size = 26, .room = area.size.x - 16});
}

void PuzzleEditor::draw_palette(const Frame& frame) {
    constexpr vec2 key_size{56, 56};
    constexpr vec2 spacing{68, 68};
    Canvas& canvas = frame.canvas;
    canvas.card({{-4, top_bar_height}, {palette_width + 4, canvas.size().y}}, {.shadow = 0});
    const auto area_of = [&](int index, float top) {
        return Rect{vec2{11, top} + vec2{Tile{index % 2, index / 2}} * spacing, key_size};
    };
    for (int index = 0; index < std::ssize(brush_kinds); ++index) {
        const std::optional<Kind> kind = brush_kinds.at(index);
        const Rect area = area_of(index, top_bar_height + 14);
        draw_key(frame, area, kind == brush_.kind ? palette::blue : palette::white,
                 {name_of(kind), [this, kind] {
                      brush_.kind = kind;
                  }});
        draw_brush(frame, kind, brush_.hue, area.centre());
    }
    const float hues_top = top_bar_height + 5 * spacing.y + 44;
    canvas.text(text("EDITOR_COLOUR"), {palette_width / 2, hues_top - 20}, Align::centre,
                {.size = 20, .room = palette_width - 12});
    for (int index = 0; index < hue_count; ++index) {
        const auto hue = static_cast<Hue>(index);
        const Rect area = area_of(index, hues_top);
        draw_key(frame, area, hue == brush_.hue ? palette::blue : palette::white,
                 {std::string("colour ") + letter_of(hue), [this, hue] {
                      brush_.hue = hue;
                  }});
        canvas.card(centred(area.centre(), vec2{38}),
                    {.fill = colour_of(hue), .shadow = 0, .corner = 19});
        canvas.icon(shape_of(hue), area.centre(), 22);
    }
}

/// The order is edited as a line of text is: keys put a bag at the caret, or take the one before
/// it.
void PuzzleEditor::draw_bags(const Frame& frame, const Rect& area) {
    constexpr vec2 key_size{46, 42};
    constexpr float keys_width = 4 * (key_size.x + 9) + 12;
    Canvas& canvas = frame.canvas;
    canvas.card({area.corner, area.size + 4.0f}, {.shadow = 0});
    std::vector<Hue>& bags = draft_.sheet.bags;
    const auto key_at = [&](int index) {
        const vec2 place = vec2{Tile{index % 4, index / 4}} * (key_size + 9.0f);
        return Rect{area.corner + vec2{area.size.x - keys_width + 4, 10} + place, key_size};
    };
    for (int index = 0; index < hue_count; ++index) {
        const auto hue = static_cast<Hue>(index);
        const std::function<void()> insert = [this, &bags, hue] {
            bags.insert(bags.begin() + static_cast<int>(caret_++), hue);
            draft_.commit();
        };
        const Rect key = key_at(index + index / 3);
        draw_key(frame, key, palette::white,
                 {std::string("add ") + letter_of(hue),
                  std::ssize(bags) < most_bags ? insert : nullptr});
        const Canvas::Scope placed = canvas.place({.at = key.centre() + vec2{0, 2}});
        draw_bag(canvas, hue, 52);
        canvas.icon("plus", {16, -15}, 18);
    }
    const std::function<void()> take = [this, &bags] {
        bags.erase(bags.begin() + static_cast<int>(--caret_));
        draft_.commit();
    };
    const Rect eraser{key_at(3).corner, {key_size.x, 2 * key_size.y + 9}};
    draw_key(frame, eraser, palette::white, {"take bag", caret_ > 0 ? take : nullptr});
    canvas.icon("eraser", eraser.centre(), 34);

    // The word stands in the first place, so that the caret can be put before every bag.
    constexpr float word_width = 92;
    const float room = area.size.x - keys_width - word_width - 16;
    const int count = static_cast<int>(bags.size());
    const int rows =
        std::clamp(static_cast<int>(std::ceil(static_cast<float>(count) * 32 / room)), 1, 4);
    const int columns = std::max((count + rows - 1) / rows, 1);
    const float spacing = std::floor(
        std::min({room / static_cast<float>(columns), 54.0f, 100 / static_cast<float>(rows)}));
    const vec2 first =
        area.corner + vec2{word_width + 14, (area.size.y - spacing * static_cast<float>(rows)) / 2};
    const auto cell_of = [&](int index) {
        return Rect{first + vec2{Tile{index % columns, index / columns}} * spacing, vec2{spacing}};
    };
    const auto enlist = [&](const Rect& cell, std::size_t caret) {
        const auto put_caret = [this, caret] {
            caret_ = caret;
        };
        if (menu_.add(canvas, cell, {"bag " + std::to_string(caret), put_caret})) {
            canvas.card(cell, {.fill = palette::yellow, .border = 0, .shadow = 0, .corner = 6});
        }
    };
    const Rect word{{area.corner.x + 8, area.centre().y - 22}, {word_width, 44}};
    enlist(word, 0);
    canvas.text(text("EDITOR_BAGS"), word.centre(), Align::centre, {.room = word_width - 4});
    for (int index = 0; index < count; ++index) {
        enlist(cell_of(index), index + 1);
        const Canvas::Scope placed = canvas.place({.at = cell_of(index).centre()});
        draw_bag(canvas, bags[index], spacing * 1.3f);
    }
    const vec2 caret =
        caret_ == 0 ? first : cell_of(static_cast<int>(caret_) - 1).corner + vec2{spacing, 0};
    canvas.fill({caret - vec2{1.5f, 0}, {3, spacing}}, palette::red);
}

void PuzzleEditor::draw_help(const Frame& frame, const Rect& area) const {
    const benday::ButtonNames names = devices_.names(keys_);
    const auto note = sheet().notes.find(brush_.tile);
    const auto focused = std::ranges::find(brush_kinds, menu_.focus(), name_of);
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
        const std::optional<Kind> kind = focused == brush_kinds.end() ? brush_.kind : *focused;
        parts = {{.text = text(benday::key_for("BRUSH_", name_of(kind)))}};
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
