#include "oddjobs/jobs/bag_drop/view/board/belt_art.hpp"

#include "benday/core/easing.hpp"
#include "benday/geometry/walls.hpp"
#include "oddjobs/jobs/bag_drop/rules/leg.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace oddjobs::bag_drop {
namespace {

using benday::rgb;

/// Belts are drawn as strokes, each narrower than the one under it.
struct Stroke {
    float width = 0;
    Colour colour;
};

constexpr std::array<Stroke, 4> strokes{{{0.97f, benday::ink_colour},
                                         {0.89f, rgb(0x9d9bbd)},
                                         {0.74f, benday::ink_colour},
                                         {0.69f, rgb(0x4b4a70)}}};

void draw_chevron(const Easel& easel, const Leg& leg, float share) {
    vec2 point = vec2{leg.tile} + direction(leg.out) * (share - 0.5f);
    vec2 forward = direction(leg.out);
    float size = 1;
    if (leg.is_bend()) {
        // The inner rail is square, and would cut a whole one.
        size -= 0.35f * benday::hop(share);
        const float angle = share * std::numbers::pi_v<float> / 2;
        const vec2 in = direction(leg.in);
        const vec2 out = direction(leg.out);
        point = leg.pivot() + (in * std::sin(angle) - out * std::cos(angle)) / 2.0f;
        forward = in * std::cos(angle) + out * std::sin(angle);
    }
    easel.stamp(point, {"chevron", 0.42f, rgb(0x7775a3), tilt_of(forward), size});
}

} // namespace

BeltArt::BeltArt(const Sheet& sheet) {
    // In half tiles, since a belt that leads onto the floor ends at its own tile's edge.
    std::vector<benday::Wall> links;
    for (const auto& [tile, piece] : sheet.pieces) {
        for (const Heading exit : sheet.ways_off(tile)) {
            const bool ends = sheet.at(tile + step(exit)).kind == Kind::floor;
            links.push_back({tile * 2, tile * 2 + step(exit) * (ends ? 1 : 2)});
        }
        if (!piece.carries()) {
            continue;
        }
        const Heading out = piece.ways[0];
        const std::vector<Heading> ways_in = sheet.ways_onto(tile);
        // A fixed belt that starts beside open floor shows a mouth there.
        const Tile behind = tile - step(out);
        const bool has_mouth =
            ways_in.empty() && sheet.open.contains(behind) && !sheet.open.contains(tile);
        if (has_mouth) {
            links.push_back({tile * 2, tile + behind});
        }
        const bool runs_through =
            !piece.is_fork() && (has_mouth || std::ranges::count(ways_in, out) > 0);
        if (!runs_through) {
            knees_.push_back(tile);
        }
        if (piece.kind == Kind::belt) {
            marked_.push_back({tile, ways_in.size() == 1 ? ways_in.front() : out, out});
        }
    }
    for (const benday::Wall& run : benday::merge_walls(links)) {
        runs_.push_back({vec2{run.from} / 2.0f, vec2{run.to} / 2.0f});
    }
}

void BeltArt::draw(const Easel& easel, float steps, const TileSet& stalled) const {
    for (const Stroke& stroke : strokes) {
        for (const Tile knee : knees_) {
            easel.stamp(knee, {"disc", stroke.width, stroke.colour});
        }
        for (const Run& run : runs_) {
            const vec2 aside = (run.low.y == run.high.y ? vec2{0, 1} : vec2{1, 0}) * stroke.width;
            easel.fill(run.low - aside / 2.0f, run.high + aside / 2.0f, stroke.colour);
        }
    }
    const int chevrons = easel.tile < 24 ? 1 : 2;
    for (const Marked& marked : marked_) {
        for (int chevron = 0; chevron < chevrons && easel.shows(marked.tile); ++chevron) {
            const float share = glm::fract((stalled.contains(marked.tile) ? 0.25f : steps) +
                                           0.5f * static_cast<float>(chevron));
            draw_chevron(easel, {marked.tile, marked.in, marked.out}, share);
        }
    }
}

} // namespace oddjobs::bag_drop
