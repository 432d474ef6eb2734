#include "oddjobs/jobs/bag_drop/editor/brush_panel.hpp"

#include "oddjobs/art/palette.hpp"
#include "oddjobs/book/workshop/editor_key.hpp"
#include "oddjobs/jobs/bag_drop/view/piece_art.hpp"
#include "oddjobs/jobs/bag_drop/view/wording.hpp"

namespace oddjobs::bag_drop {
namespace {

using benday::Align;
using benday::centred;

constexpr float spacing = 68;

/// Keys stand two abreast.
Rect key_at(vec2 first, int index) {
    return {first + vec2{Tile{index % 2, index / 2}} * spacing, vec2{56}};
}

void draw_kind(const benday::Frame& frame, std::optional<Kind> kind, Hue hue, vec2 centre) {
    constexpr float size = 46;
    const Rect booth = centred(centre, {42, 38});
    Canvas& canvas = frame.canvas;
    if (!kind || kind == Kind::floor) {
        canvas.icon(kind ? "eraser" : "rotate", centre, size - 4);
    } else if (kind == Kind::feeder) {
        canvas.card(booth, {.fill = palette::walls[2], .shadow = 0});
        canvas.text(frame.locale.text("BAGS_IN"), centre, Align::centre, {.size = 19});
    } else if (kind == Kind::flight) {
        canvas.card(booth, {.fill = colour_of(hue), .shadow = 0});
        canvas.icon(shape_of(hue), centre, 24);
    } else if (kind == Kind::teleport || kind == Kind::pad) {
        canvas.icon(kind == Kind::pad ? "pad" : "teleport", centre, size, colour_of(hue));
        canvas.icon(shape_of(hue), centre, 18);
    } else {
        canvas.icon(icon_of(*kind), centre, size);
    }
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

std::string brush_name(std::optional<Kind> kind) {
    return std::string(kind ? icon_of(*kind) : "rotate");
}

void draw_brush_panel(const benday::Frame& frame, Menu& menu, Brush& brush, const Rect& area) {
    Canvas& canvas = frame.canvas;
    canvas.card(area, {.shadow = 0});
    const vec2 first_kind = area.corner + vec2{15, 14};
    for (int index = 0; index < std::ssize(brush_kinds); ++index) {
        const std::optional<Kind> kind = brush_kinds.at(index);
        const Rect key = key_at(first_kind, index);
        const auto choose = [&brush, kind] {
            brush.kind = kind;
        };
        draw_choice(canvas, menu, key, kind == brush.kind, {brush_name(kind), choose});
        draw_kind(frame, kind, brush.hue, key.centre());
    }

    const vec2 first_hue = key_at(first_kind, brush_kinds.size()).corner + vec2{0, 30};
    canvas.text(frame.locale.text("EDITOR_COLOUR"), {area.centre().x, first_hue.y - 20},
                Align::centre, {.size = 20, .room = area.size.x - 16});
    for (int index = 0; index < hue_count; ++index) {
        const auto hue = static_cast<Hue>(index);
        const Rect key = key_at(first_hue, index);
        const auto choose = [&brush, hue] {
            brush.hue = hue;
        };
        draw_choice(canvas, menu, key, hue == brush.hue,
                    {std::string("colour ") + letter_of(hue), choose});
        canvas.card(centred(key.centre(), vec2{38}),
                    {.fill = colour_of(hue), .shadow = 0, .corner = 19});
        canvas.icon(shape_of(hue), key.centre(), 22);
    }
}

} // namespace oddjobs::bag_drop
