#include "oddjobs/jobs/bag_drop/view/airport/floor_art.hpp"

#include "benday/core/random.hpp"
#include "oddjobs/art/palette.hpp"

#include <algorithm>

namespace oddjobs::bag_drop {
namespace {

bool is_taken(const Sheet& sheet, Tile tile) {
    return sheet.pieces.contains(tile) || sheet.open.contains(tile);
}

bool is_clear_about(const Sheet& sheet, Tile tile) {
    for (int row = -1; row <= 1; ++row) {
        for (int column = -1; column <= 1; ++column) {
            if (is_taken(sheet, tile + Tile{column, row})) {
                return false;
            }
        }
    }
    return true;
}

/// Closed floor with open floor on several sides.
bool is_pillar(const Sheet& sheet, Tile tile) {
    const auto is_open = [&](Heading side) {
        return sheet.open.contains(tile + step(side));
    };
    return !is_taken(sheet, tile) && std::ranges::count_if(benday::all_headings, is_open) >= 2;
}

} // namespace

void draw_grid(const Easel& easel, Colour floor) {
    constexpr float smallest_tile = 10;
    if (easel.tile < smallest_tile) {
        return;
    }
    const Colour line_colour = mix(floor, palette::white, 0.045f);
    const Rect& bounds = easel.bounds;
    const vec2 first = glm::mod(easel.place({0.5f, 0.5f}) - bounds.corner, easel.tile);
    const Tile lines{(bounds.size - first - 2.0f) / easel.tile + 1.0f};
    for (int column = 0; column < lines.x; ++column) {
        const float x = first.x + static_cast<float>(column) * easel.tile;
        easel.canvas.fill({bounds.corner + vec2{x, 0}, {2, bounds.size.y}}, line_colour);
    }
    for (int row = 0; row < lines.y; ++row) {
        const float y = first.y + static_cast<float>(row) * easel.tile;
        easel.canvas.fill({bounds.corner + vec2{0, y}, {bounds.size.x, 2}}, line_colour);
    }
}

void draw_open_floor(const Easel& easel, const Sheet& sheet, Colour floor) {
    constexpr float tape = 0.035f;
    for (const Tile tile : sheet.open) {
        const vec2 middle{tile};
        easel.fill(middle - 0.46f, middle + 0.46f, mix(floor, palette::white, 0.13f));
        for (const Heading side : benday::all_headings) {
            if (!sheet.open.contains(tile + step(side))) {
                const vec2 edge = middle + direction(side) / 2.0f;
                const vec2 along = glm::abs(direction(turned(side, 1))) * 0.3f + tape;
                easel.fill(edge - along, edge + along, mix(floor, palette::yellow, 0.7f));
            }
        }
    }
}

Clutter::Clutter(const Sheet& sheet, const Airport& airport) : floor_(airport.floor) {
    // A builder's tray and par lie beside the board.
    const int margin = sheet.open.empty() ? 6 : 0;
    const std::string own = std::string(airport.name) + "_prop";
    const std::array<std::string, 5> layers{own, own, "trolley", "crates", "cone"};
    benday::Random random(sheet.name, airport.name);
    const auto [low, high] = corners_of(sheet);
    for (int row = low.y; row <= high.y; ++row) {
        for (int column = low.x - margin; column <= high.x + margin; ++column) {
            const Tile tile{column, row};
            const auto is_near = [tile](const Prop& prop) {
                return benday::within(prop.foot, tile, 2.6f);
            };
            if (is_pillar(sheet, tile)) {
                props_.push_back({vec2{tile} + vec2{0, 0.4f}, "pillar", true});
            } else if (random.percent(22) && is_clear_about(sheet, tile) &&
                       std::ranges::none_of(props_, is_near)) {
                props_.push_back(
                    {vec2{tile} + vec2{random.uniform(-0.3f, 0.3f), 0.4f}, random.pick(layers)});
            }
        }
    }
}

/// It takes on the floor's colour, so that the pieces stay the brightest things.
void Clutter::draw(const Easel& easel) const {
    for (const Prop& prop : props_) {
        const Colour tint = mix(floor_, palette::white, prop.is_in_the_way ? 0.75f : 0.42f);
        easel.sketch(prop.foot, {.file = "bag_drop/props", .layer = prop.layer, .tint = tint}, 0,
                     prop.is_in_the_way ? 1.1f : 1.2f);
    }
}

} // namespace oddjobs::bag_drop
