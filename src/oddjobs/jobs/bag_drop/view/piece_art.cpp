#include "oddjobs/jobs/bag_drop/view/piece_art.hpp"

#include "oddjobs/art/palette.hpp"
#include "oddjobs/jobs/bag_drop/rules/leg.hpp"
#include "oddjobs/jobs/bag_drop/view/belt_art.hpp"
#include "oddjobs/jobs/bag_drop/view/board_camera.hpp"

#include <algorithm>
#include <cmath>

namespace oddjobs::bag_drop {
namespace {

using benday::Align;
using benday::centred;
using benday::rgb;

constexpr std::array hue_colours{rgb(0xff5a3c), rgb(0x35c46a), rgb(0x2f9bff),
                                 rgb(0xffd23f), rgb(0xb76bff), rgb(0xff9a3c)};
constexpr std::array<std::string_view, hue_count> hue_shapes{
    "shape_circle", "shape_star", "shape_triangle", "shape_square", "shape_cross", "shape_moon"};

/// Below this size of tile, words would be too small to read.
constexpr float least_lettered_tile = 26;

/// The tilt at a share of the way from a gate's first way to its second.
float tilt_between(const Piece& piece, float share) {
    const float first = tilt_of(piece.ways[0]);
    return first + share * std::remainder(tilt_of(piece.ways[1]) - first, 360.0f);
}

/// A booth grows away from its belt, where there is floor to grow onto.
Rect outline_of_booth(const Sheet& sheet, Tile tile) {
    constexpr float growth = 0.28f;
    Rect outline = centred({}, vec2{1.02f});
    for (const Heading side : {Heading::east, Heading::west}) {
        const bool is_free = sheet.at(tile + step(side)).kind == Kind::floor &&
                             sheet.at(tile + 2 * step(side)).kind == Kind::floor;
        const Piece piece = sheet.at(tile);
        if (is_free && std::ranges::count(piece.exits(), side) == 0) {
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

} // namespace

Colour colour_of(Hue hue) {
    return hue_colours.at(static_cast<std::size_t>(hue));
}

std::string_view shape_of(Hue hue) {
    return hue_shapes.at(static_cast<std::size_t>(hue));
}

void draw_bag(Canvas& canvas, Hue hue, float size, float tilt) {
    {
        const Canvas::Scope turned = canvas.place({.tilt = tilt});
        canvas.icon("bag", {}, 0.65f * size, colour_of(hue));
    }
    canvas.icon(shape_of(hue), {}, 0.28f * size);
}

void draw_gate(const Easel& easel, Tile tile, const Piece& piece, const GateLook& look) {
    if (!easel.shows(tile)) {
        return;
    }
    constexpr float size = 0.94f;
    const float tilt = tilt_between(piece, look.way);
    const auto stamp = [&](std::string_view icon, float turn) {
        easel.stamp(tile, {icon, size, palette::ink, turn, look.scale});
    };
    easel.stamp(tile,
                {.icon = "gate_bar", .size = 1.4f, .tilt = tilt_between(piece, 1 - look.open)});
    if (piece.kind == Kind::switch_gate) {
        stamp("gate_switch", 0);
    } else if (piece.kind == Kind::flip_gate) {
        stamp("gate_flip", tilt);
    } else {
        stamp("gate_count", 0);
    }
    if (piece.kind != Kind::count_gate || look.count == 0) {
        stamp("gate_arrow", tilt);
        return;
    }
    stamp("gate_tip", tilt);
    const vec2 clear_of_tip =
        -0.09f * glm::mix(direction(piece.ways[0]), direction(piece.ways[1]), look.way);
    const Canvas::Scope placed = easel.about(vec2{tile} + clear_of_tip, 0, look.scale);
    easel.canvas.text(std::to_string(look.count), {}, Align::centre,
                      {.size = 0.54f * easel.grain()});
}

void draw_portal(const Easel& easel, Tile tile, const Piece& piece, float seconds) {
    const bool is_pad = piece.kind == Kind::pad;
    const float tilt = std::fmod(seconds * (is_pad ? -30.0f : 110.0f), 360.0f);
    easel.stamp(tile, {is_pad ? "pad" : "teleport", 0.94f, colour_of(piece.hue), tilt});
    easel.stamp(tile, {shape_of(piece.hue), 0.38f});
}

void draw_booth(const Easel& easel, const Sheet& sheet, Tile tile, std::string_view words,
                float scale) {
    if (!easel.shows(tile)) {
        return;
    }
    Canvas& canvas = easel.canvas;
    const Piece piece = sheet.at(tile);
    const bool is_flight = piece.kind == Kind::flight;
    const float grain = easel.grain();
    const Rect outline = outline_of_booth(sheet, tile);
    const Rect booth{outline.corner * grain, outline.size * grain};
    const Canvas::Scope placed = easel.about(tile, 0, scale);
    canvas.card(booth, {.fill = is_flight ? colour_of(piece.hue) : palette::walls[2],
                        .border = 0.045f * grain,
                        .shadow = 0.07f * grain,
                        .corner = 0.04f * grain});

    Rect face = booth;
    for (const Heading way : is_flight ? ways_onto(sheet, tile) : std::vector<Heading>{}) {
        face = draw_mouth(canvas, face, booth, opposite(way), grain);
    }
    const bool has_words = !words.empty() && easel.tile >= least_lettered_tile;
    if (!is_flight) {
        face = draw_mouth(canvas, face, booth, piece.ways[0], grain);
        canvas.text(words, face.centre(), Align::centre, {.size = 0.4f * grain});
    } else if (has_words) {
        canvas.icon(shape_of(piece.hue), face.centre() - vec2{0, 0.19f * grain}, 0.46f * grain);
        canvas.text(words, face.centre() + vec2{0, 0.26f * grain}, Align::centre,
                    {.size = 0.35f * grain});
    } else {
        canvas.icon(shape_of(piece.hue), face.centre(), 0.6f * grain);
    }
}

void draw_pieces(const Easel& easel, const Sheet& sheet, std::string_view feeder_word,
                 float seconds) {
    for (const auto& [tile, piece] : sheet.pieces) {
        if (piece.is_gate()) {
            draw_gate(easel, tile, piece, {});
        } else if (piece.kind == Kind::teleport || piece.kind == Kind::pad) {
            draw_portal(easel, tile, piece, seconds);
        } else if (!piece.carries()) {
            draw_booth(easel, sheet, tile, piece.kind == Kind::feeder ? feeder_word : "");
        }
    }
}

void draw_miniature(Canvas& canvas, const Sheet& sheet, const Rect& card,
                    std::string_view feeder_word) {
    canvas.card(card, {.fill = floor_colour, .border = 4, .shadow = 0});
    const Rect extent = extent_of(sheet);
    const Easel easel = BoardCamera(0).frame(canvas, centred(extent.centre(), extent.size + 1.2f),
                                             centred(card.centre(), card.size - 4.0f));
    draw_grid(easel);
    BeltArt(sheet).draw(easel, 0.25f);
    draw_pieces(easel, sheet, feeder_word, 0);
}

} // namespace oddjobs::bag_drop
