#include "oddjobs/jobs/bag_drop/view/board/booth_art.hpp"

#include "oddjobs/art/palette.hpp"

#include <algorithm>

namespace oddjobs::bag_drop {
namespace {

using benday::Align;
using benday::centred;

/// Below this size of tile, words would be too small to read.
constexpr float least_lettered_tile = 26;

bool is_bare(const Sheet& sheet, Tile tile) {
    return !sheet.pieces.contains(tile) && !sheet.open.contains(tile);
}

/// A booth grows away from its belt, where there is floor to grow onto.
Rect outline_of_booth(const Sheet& sheet, Tile tile) {
    constexpr float growth = 0.28f;
    Rect outline = centred({}, vec2{1.02f});
    for (const Heading side : {Heading::east, Heading::west}) {
        const bool is_free =
            is_bare(sheet, tile + step(side)) && is_bare(sheet, tile + 2 * step(side));
        if (is_free && std::ranges::count(sheet.at(tile).exits(), side) == 0) {
            outline.size.x += growth;
            outline.corner.x -= side == Heading::west ? growth : 0;
        }
    }
    return outline;
}

/// Draws a dark mouth in one side of a booth, and gives what is left of its face.
Rect draw_mouth(Canvas& canvas, const Rect& face, const Rect& booth, Heading side, float grain) {
    const vec2 outward = direction(side);
    const vec2 along = glm::abs(outward);
    const float depth = (outward.x != 0 ? 0.2f : 0.13f) * grain;
    const vec2 size = along * depth + (1.0f - along) * 0.68f * grain;
    const vec2 edge = (booth.centre() + outward * booth.size / 2.0f) * along;
    canvas.fill(centred(edge - outward * depth / 2.0f, size), palette::ink);
    return centred(face.centre() - outward * depth / 2.0f, face.size - along * depth);
}

/// The booth shows the colour that is due, and a ticket beside it lists all, from the top.
void draw_order(Canvas& canvas, const Piece& flight, const Rect& booth, const Rect& face,
                int aboard, float grain) {
    const auto places = static_cast<int>(flight.order.size());
    if (aboard < places) {
        draw_badge(canvas, flight.order[aboard], face.centre(), 0.6f * grain);
    } else {
        canvas.icon("plane", face.centre(), 0.7f * grain, palette::blue);
    }
    const float pitch = 0.5f * grain;
    const Rect ticket = centred({booth.corner.x + booth.size.x + 0.5f * grain, 0},
                                {0.92f * grain, pitch * (static_cast<float>(places) + 0.2f)});
    canvas.card(ticket, {.border = 0.04f * grain, .shadow = 0.06f * grain});
    for (int place = 0; place < places; ++place) {
        const vec2 at{ticket.centre().x,
                      ticket.corner.y + pitch * (static_cast<float>(place) + 0.6f)};
        const Canvas::Scope placed =
            canvas.place({.at = at, .opacity = place < aboard ? 0.25f : 1});
        canvas.text(std::to_string(place + 1), {-0.24f * grain, 0}, Align::centre,
                    {.size = 0.38f * grain});
        draw_badge(canvas, flight.order[place], {0.15f * grain, 0}, 0.38f * grain);
    }
}

Colour fill_of(const Piece& booth) {
    if (booth.is_feeder()) {
        return colour_of_feeder(booth.kind == Kind::feeder ? 0 : 1);
    }
    return booth.kind == Kind::flight ? colour_of(booth.hue) : palette::paper;
}

} // namespace

Colour colour_of_feeder(int feeder) {
    return feeder == 0 ? palette::walls[2] : palette::walls[4];
}

void draw_booth(const Easel& easel, const Sheet& sheet, Tile tile, const BoothLook& look) {
    if (!easel.shows(tile)) {
        return;
    }
    Canvas& canvas = easel.canvas;
    const Piece& piece = sheet.at(tile);
    const float grain = easel.grain();
    const Rect outline = outline_of_booth(sheet, tile);
    const Rect booth{outline.corner * grain, outline.size * grain};
    const Canvas::Scope placed = easel.about(tile, 0, look.scale);
    canvas.card(booth, {.fill = fill_of(piece),
                        .border = 0.045f * grain,
                        .shadow = 0.07f * grain,
                        .corner = 0.04f * grain});

    Rect face = booth;
    if (piece.is_feeder()) {
        face = draw_mouth(canvas, face, booth, piece.ways[0], grain);
        const bool is_second = piece.kind == Kind::second_feeder;
        canvas.text(is_second ? look.words + "2" : look.words, face.centre(), Align::centre,
                    {.size = 0.4f * grain});
        return;
    }
    for (const Heading way : sheet.ways_onto(tile)) {
        face = draw_mouth(canvas, face, booth, opposite(way), grain);
    }
    if (piece.kind == Kind::ordered_flight) {
        draw_order(canvas, piece, booth, face, look.aboard, grain);
    } else if (!look.words.empty() && easel.tile >= least_lettered_tile) {
        canvas.icon(shape_of(piece.hue), face.centre() - vec2{0, 0.19f * grain}, 0.46f * grain);
        canvas.text(look.words, face.centre() + vec2{0, 0.26f * grain}, Align::centre,
                    {.size = 0.37f * grain});
    } else {
        canvas.icon(shape_of(piece.hue), face.centre(), 0.6f * grain);
    }
}

} // namespace oddjobs::bag_drop
