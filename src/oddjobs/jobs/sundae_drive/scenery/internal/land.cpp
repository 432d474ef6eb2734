#include "oddjobs/jobs/sundae_drive/scenery/internal/land.hpp"

#include "oddjobs/jobs/sundae_drive/scenery/surface.hpp"

#include <algorithm>

namespace oddjobs::sundae_drive {
namespace {

using benday::Colour;
using benday::ivec2;
using benday::MeshBuilder;
using benday::raised;
using benday::rgb;

constexpr Colour shallows = rgb(0x8fe3ee);
constexpr Colour deep_water = rgb(0x63b4f0);
constexpr float bed_level = water_level - 1.5f;

/// The land dips under the water, and the shore is wherever the two meet.
float land_level(const Block& block, vec2 point) {
    const float inland = chunk_metres / 2 - std::max(std::abs(point.x), std::abs(point.y));
    float sunk = glm::smoothstep(1.0f, 9.0f, inland);
    if (block.site == Site::seafront) {
        sunk =
            std::min(sunk, glm::smoothstep(beach_edge - 2, beach_edge + 9, block.seaward(point)));
    } else if (block.site != Site::bridge) {
        return block.terrain.height(point) + land_height;
    }
    return glm::mix(land_height, bed_level, sunk);
}

Colour land_colour(const Block& block, const art::city::Style& style, vec2 point) {
    if (!block.site || (block.yard && !block.yard->grown(2).contains(point))) {
        return style.land;
    }
    switch (*block.site) {
    case Site::seafront:
        return block.seaward(point) > 0 ? rgb(0xffe6b8) : style.land;
    case Site::school:
        return rgb(0xf7ab98);
    case Site::market:
        return rgb(0xd9b3d9);
    case Site::hill:
        return mix(rgb(0x8fd6a8), rgb(0xc9eba0),
                   std::clamp(block.terrain.height(point) / 16, 0.0f, 1.0f));
    default:
        return rgb(0xa0e0a4);
    }
}

bool is_under_street(const Block& block, const std::array<vec2, 4>& corners) {
    return block.site != Site::bridge && std::ranges::all_of(corners, [&](vec2 corner) {
               return block.streets.nearest(corner).gap < street_edge - 1;
           });
}

/// The point that draping will bring to a level.
benday::vec3 undraped(const Block& block, vec2 point, float level) {
    return raised(point, level - block.terrain.height(point));
}

void add_level_face(MeshBuilder& mesh, const Block& block, const std::array<vec2, 4>& corners,
                    float level, Colour colour) {
    std::vector<benday::vec3> points;
    points.reserve(corners.size());
    for (const vec2 corner : corners) {
        points.push_back(undraped(block, corner, level));
    }
    mesh.face(points, colour);
}

/// With a streak of light on every third square.
void add_water(MeshBuilder& mesh, const Block& block, const std::array<vec2, 4>& corners,
               ivec2 cell, bool is_deep) {
    add_level_face(mesh, block, corners, water_level, is_deep ? deep_water : shallows);
    if (is_deep && (cell.x + 2 * cell.y) % 3 == 0) {
        const vec2 middle = (corners[0] + corners[2]) / 2.0f + vec2{cell.y % 3 - 1, cell.x % 3 - 1};
        const auto moonlit = mesh.glow_at_night(rgb(0xc9d4ff));
        add_level_face(mesh, block,
                       {middle + vec2{-1.6f, 0}, middle + vec2{0, 0.3f}, middle + vec2{1.6f, 0},
                        middle - vec2{0, 0.3f}},
                       water_level + 0.04f, rgb(0xe6faff));
    }
}

} // namespace

void add_land(MeshBuilder& mesh, const Block& block, const art::city::Style& style) {
    const int across = block.site ? 16 : 8;
    const float side = chunk_metres / static_cast<float>(across);
    for (int index = 0; index < across * across; ++index) {
        const ivec2 cell{index % across, index / across};
        const vec2 low = vec2{cell} * side - chunk_metres / 2;
        const std::array corners{low, low + vec2{0, side}, low + side, low + vec2{side, 0}};
        if (is_under_street(block, corners)) {
            continue;
        }
        std::vector<benday::vec3> points;
        points.reserve(corners.size());
        std::vector<float> levels;
        for (const vec2 corner : corners) {
            points.push_back(
                undraped(block, corner, levels.emplace_back(land_level(block, corner))));
        }
        const auto [lowest, highest] = std::ranges::minmax(levels);
        if (highest > water_level) {
            // Mown stripes and paving squares show the slope, and how fast the truck goes.
            const bool is_darker =
                block.site && (cell.x + cell.y) % 2 == 0 && block.site != Site::seafront;
            const Colour colour = land_colour(block, style, low + side / 2);
            mesh.face(points, is_darker ? art::city::dusky(colour, 0.05f) : colour);
        }
        if (lowest < water_level) {
            add_water(mesh, block, corners, cell, highest < water_level);
        }
    }
}

} // namespace oddjobs::sundae_drive
