#include "oddjobs/jobs/bag_drop/view/board/piece_art.hpp"

#include "oddjobs/art/palette.hpp"
#include "oddjobs/jobs/bag_drop/view/board/booth_art.hpp"

#include <cmath>

namespace oddjobs::bag_drop {
namespace {

constexpr float piece_size = 0.94f;

/// The tilt at a share of the way from a gate's first way to its second.
float tilt_between(const Piece& piece, float share) {
    const float first = tilt_of(piece.ways[0]);
    return first + share * std::remainder(tilt_of(piece.ways[1]) - first, 360.0f);
}

void draw_number(const Easel& easel, vec2 point, int number, float scale,
                 Colour colour = palette::ink) {
    const Canvas::Scope placed = easel.about(point, 0, scale);
    easel.canvas.text(std::to_string(number), {}, benday::Align::centre,
                      {.size = 0.54f * easel.grain(), .colour = colour});
}

void draw_badge_at(const Easel& easel, vec2 point, Hue hue, float size) {
    const Canvas::Scope placed = easel.about(point);
    draw_badge(easel.canvas, hue, {}, size * easel.grain());
}

/// Its own colour follows the large arrow, and all others the small white one.
void draw_scanner(const Easel& easel, Tile tile, const Piece& piece, const GateLook& look) {
    const Colour colour = colour_of(piece.hue);
    easel.stamp(tile, {"bag_drop/scanner", 0.9f, colour, 0, look.scale});
    draw_badge_at(easel, tile, piece.hue, 0.44f);
    easel.stamp(tile,
                {"bag_drop/scanner_tip", 1.2f, palette::white, tilt_between(piece, 1 - look.way)});
    easel.stamp(tile, {"bag_drop/scanner_tip", 1.55f, colour, tilt_between(piece, look.way)});
}

void draw_fork(const Easel& easel, Tile tile, const Piece& piece, const GateLook& look) {
    const float tilt = tilt_between(piece, look.way);
    const auto stamp = [&](std::string_view icon, float turn, float size = piece_size) {
        easel.stamp(tile, {icon, size, palette::ink, turn, look.scale});
    };
    easel.stamp(tile,
                {.icon = "gate_bar", .size = 1.4f, .tilt = tilt_between(piece, 1 - look.open)});
    if (piece.kind == Kind::wired_gate) {
        stamp("bag_drop/wired", 0, 1.1f);
        stamp("gate_arrow", tilt, 0.8f);
    } else if (piece.kind != Kind::count_gate) {
        stamp(piece.kind == Kind::flip_gate ? "gate_flip" : "gate_switch",
              piece.kind == Kind::flip_gate ? tilt : 0);
        stamp("gate_arrow", tilt);
    } else {
        stamp("gate_count", 0);
        stamp(look.number == 0 ? "gate_arrow" : "gate_tip", tilt);
        if (look.number > 0) {
            const vec2 clear_of_tip =
                -0.09f * glm::mix(direction(piece.ways[0]), direction(piece.ways[1]), look.way);
            draw_number(easel, vec2{tile} + clear_of_tip, look.number, look.scale);
        }
    }
}

/// The colour that it takes lies on the side that bags come from.
void draw_tagger(const Easel& easel, Tile tile, const Piece& piece, float scale) {
    const vec2 ahead = direction(piece.ways[0]);
    easel.stamp(tile, {"bag_drop/tagger", 1, palette::ink, tilt_of(piece.ways[0]) + 180, scale});
    draw_badge_at(easel, vec2{tile} - 0.22f * ahead, piece.hue, 0.28f);
    draw_badge_at(easel, vec2{tile} + 0.14f * ahead, piece.new_hue, 0.42f);
}

} // namespace

void draw_piece(const Easel& easel, Tile tile, const Piece& piece, const GateLook& look,
                float seconds) {
    if (!easel.shows(tile)) {
        return;
    }
    const auto spin = [seconds](float speed) {
        return std::fmod(seconds * speed, 360.0f);
    };
    const auto point_onward = [&] {
        easel.stamp(tile, {"bag_drop/scanner_tip", 1.15f, palette::white, tilt_of(piece.ways[0])});
    };
    switch (piece.kind) {
    case Kind::scanner:
        draw_scanner(easel, tile, piece, look);
        break;
    case Kind::teleport:
    case Kind::pad:
        easel.stamp(tile, {piece.kind == Kind::pad ? "pad" : "teleport", piece_size,
                           colour_of(piece.hue), spin(piece.kind == Kind::pad ? -30 : 110)});
        easel.stamp(tile, {shape_of(piece.hue), 0.38f});
        break;
    case Kind::aimed_teleport:
        easel.stamp(tile, {"bag_drop/aim", 1.05f, colour_of(piece.hue), spin(40), look.scale});
        draw_number(easel, tile, look.number, 0.85f * look.scale, palette::white);
        draw_badge_at(easel, vec2{tile} + vec2{-0.38f, 0.38f}, piece.hue, 0.34f);
        break;
    case Kind::tagger:
        draw_tagger(easel, tile, piece, look.scale);
        break;
    case Kind::plate:
        point_onward();
        easel.stamp(tile, {.icon = "bag_drop/plate", .size = 0.92f, .scale = 2 - look.scale});
        break;
    case Kind::delay:
        point_onward();
        easel.stamp(tile, {.icon = "bag_drop/delay", .size = 0.88f, .scale = look.scale});
        draw_number(easel, vec2{tile} + vec2{0, 0.04f}, look.number, 0.92f * look.scale);
        break;
    case Kind::crossing:
        easel.stamp(tile, {"bag_drop/crossing", 1});
        break;
    default:
        if (piece.is_fork()) {
            draw_fork(easel, tile, piece, look);
        }
    }
}

void draw_dock(const Easel& easel, Tile tile, int number) {
    easel.stamp(tile, {"bag_drop/dock", piece_size});
    draw_number(easel, tile, number, 0.9f, palette::white);
}

/// Each sags to one side, so that it can be told from a belt below it.
void draw_wires(const Easel& easel, const Sheet& sheet) {
    constexpr std::array<Colour, wire_count> colours{palette::yellow,   palette::mint,
                                                     palette::walls[4], palette::glass,
                                                     palette::white,    palette::orange};
    for (const auto& [from, plate] : sheet.pieces) {
        if (plate.kind != Kind::plate) {
            continue;
        }
        for (const auto& [to, gate] : sheet.pieces) {
            if (gate.kind != Kind::wired_gate || gate.wire != plate.wire) {
                continue;
            }
            const vec2 span{to - from};
            const vec2 sag = benday::right_of(span) * 0.16f;
            const int dots = static_cast<int>(glm::length(span) * 5);
            for (int dot = 1; dot < dots; ++dot) {
                const float share = static_cast<float>(dot) / static_cast<float>(dots);
                easel.stamp(vec2{from} + span * share + sag * (4 * share * (1 - share)),
                            {"disc", 0.11f, colours.at(plate.wire)});
            }
        }
    }
}

void draw_part(Canvas& canvas, const Piece& part, float size, std::string_view feeder_word) {
    const Easel easel{canvas, {}, size, benday::centred({}, vec2{size})};
    if (part.kind == Kind::belt) {
        canvas.icon("belt", {}, size);
    } else if (part.kind == Kind::dock) {
        draw_dock(easel, {}, 1);
    } else if (part.kind == Kind::ordered_flight) {
        canvas.icon("bag_drop/order", {}, size);
    } else if (part.carries()) {
        draw_piece(easel, {}, part, {}, 0);
    } else {
        // Its neighbours keep it from growing.
        const Sheet sheet{
            .pieces = {{{-2, 0}, {Kind::crossing}}, {{0, 0}, part}, {{2, 0}, {Kind::crossing}}}};
        draw_booth(easel, sheet, {}, {.words = part.is_feeder() ? std::string(feeder_word) : ""});
    }
}

} // namespace oddjobs::bag_drop
