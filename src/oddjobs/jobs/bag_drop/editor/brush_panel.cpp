#include "oddjobs/jobs/bag_drop/editor/brush_panel.hpp"

#include "oddjobs/art/palette.hpp"
#include "oddjobs/jobs/bag_drop/view/board/piece_art.hpp"
#include "oddjobs/jobs/bag_drop/view/wording.hpp"

#include <algorithm>

namespace oddjobs::bag_drop {
namespace {

using benday::Align;
using benday::centred;
using Mode = Brush::Mode;

struct BrushTool {
    Kind kind = Kind::belt;
    Mode mode = Mode::lay;

    /// In the menu, and after BRUSH_ in the locale.
    std::string name() const {
        if (mode == Mode::rotate || mode == Mode::open) {
            return mode == Mode::rotate ? "rotate" : "open";
        }
        return std::string(name_of(kind));
    }
};

constexpr std::array<BrushTool, 21> brush_tools{{{Kind::belt},
                                                 {Kind::floor, Mode::erase},
                                                 {Kind::feeder},
                                                 {Kind::flight},
                                                 {Kind::switch_gate},
                                                 {Kind::flip_gate},
                                                 {Kind::count_gate},
                                                 {Kind::scanner},
                                                 {Kind::tagger},
                                                 {Kind::teleport},
                                                 {Kind::pad},
                                                 {Kind::crossing},
                                                 {Kind::aimed_teleport},
                                                 {Kind::dock},
                                                 {Kind::delay},
                                                 {Kind::plate},
                                                 {Kind::wired_gate},
                                                 {Kind::ordered_flight},
                                                 {Kind::second_feeder},
                                                 {Kind::belt, Mode::open},
                                                 {Kind::belt, Mode::rotate}}};

/// Keys stand three abreast.
Rect key_at(vec2 first, int index) {
    return {first + vec2{Tile{index % 3, index / 3}} * vec2{54, 60}, {46, 50}};
}

void draw_choice(Canvas& canvas, Menu& menu, const Rect& key, bool is_chosen,
                 Menu::Control control) {
    draw_key(canvas, menu, key, is_chosen ? palette::ink : palette::white, std::move(control));
    if (is_chosen) {
        canvas.card(centred(key.centre(), key.size - 7.0f),
                    {.fill = palette::glass, .border = 0, .shadow = 0});
    }
}

} // namespace

BrushPanel::BrushPanel(Brush& brush) : brush_(brush) {}

void BrushPanel::step_tool(int step) {
    constexpr int count = brush_tools.size();
    choose((tool_ + step + count) % count);
}

std::string BrushPanel::help_key(std::string_view focus) const {
    const auto* focused = std::ranges::find(brush_tools, focus, &BrushTool::name);
    return benday::key_for(
        "BRUSH_", (focused == brush_tools.end() ? brush_tools.at(tool_) : *focused).name());
}

Piece BrushPanel::part_of(Kind kind) const {
    Piece part{kind,
               {Heading::east, Heading::south},
               kind == Kind::tagger ? hue_before_ : hue_,
               hue_,
               static_cast<int>(hue_)};
    if (kind == Kind::ordered_flight) {
        part.order = {hue_};
    }
    return part;
}

void BrushPanel::choose(int tool) {
    tool_ = tool;
    brush_.mode = brush_tools.at(tool).mode;
    brush_.part = part_of(brush_tools.at(tool).kind);
}

void BrushPanel::draw(const benday::Frame& frame, Menu& menu, const Rect& area) {
    constexpr float size = 36;
    Canvas& canvas = frame.canvas;
    canvas.card(area, {.shadow = 0});
    const vec2 first = area.corner + vec2{12, 14};
    for (int index = 0; index < std::ssize(brush_tools); ++index) {
        const BrushTool& tool = brush_tools.at(index);
        const Rect key = key_at(first, index);
        draw_choice(canvas, menu, key, index == tool_, {tool.name(), [this, index] {
                                                            choose(index);
                                                        }});
        const Canvas::Scope placed = canvas.place({.at = key.centre()});
        if (tool.mode == Mode::lay) {
            draw_part(canvas, part_of(tool.kind), size, frame.locale.text("BAGS_IN"));
        } else if (tool.mode == Mode::open) {
            canvas.icon("bag_drop/open_floor", {}, size);
        } else {
            canvas.icon(tool.mode == Mode::erase ? "eraser" : "rotate", {}, size);
        }
    }
    const vec2 first_hue = key_at(first, brush_tools.size()).corner + vec2{0, 34};
    canvas.text(frame.locale.text(brush_.part.has_wire() ? "EDITOR_WIRE" : "EDITOR_COLOUR"),
                {area.centre().x, first_hue.y - 20}, Align::centre,
                {.size = 20, .room = area.size.x - 16});
    draw_hues(frame, menu, first_hue);
}

void BrushPanel::draw_hues(const benday::Frame& frame, Menu& menu, vec2 first) {
    for (const Hue hue : all_hues) {
        const Rect key = key_at(first, static_cast<int>(hue));
        const auto pick = [this, hue] {
            hue_before_ = hue == hue_ ? hue_before_ : hue_;
            hue_ = hue;
            choose(tool_);
        };
        draw_choice(frame.canvas, menu, key, hue == hue_,
                    {std::string("colour ") + letter_of(hue), pick});
        if (brush_.part.has_wire()) {
            frame.canvas.text(std::to_string(static_cast<int>(hue) + 1), key.centre(),
                              Align::centre, {.size = 28});
        } else {
            draw_badge(frame.canvas, hue, key.centre(), 32);
        }
    }
}

} // namespace oddjobs::bag_drop
