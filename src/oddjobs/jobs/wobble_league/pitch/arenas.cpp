#include "oddjobs/jobs/wobble_league/pitch/plan.hpp"

#include <array>

namespace oddjobs::wobble_league {
namespace {

// Paint maps are laid out from these numbers, so none of them comes from trigonometry.

using benday::rgb;

constexpr std::array sides{-1.0f, 1.0f};
constexpr float tall_wall = 1.4f;
constexpr float low_wall = 0.6f; ///< At the front, so that it hides little.

Post drop_from(vec2 at) {
    return {.at = at, .is_drop = true};
}

/// The whole outline, from its east half. The last post's stretch is that across the back, and the
/// first post lies on the middle line.
std::vector<Post> mirrored(std::vector<Post> posts) {
    for (std::size_t east = posts.size() - 1; east > 0; --east) {
        Post west = posts[east - 1];
        west.at = posts[east].at * vec2{-1, 1};
        posts.push_back(west);
    }
    return posts;
}

/// A lozenge, with a loading dock at the back and an inspection pit at the front.
Plan junkyard() {
    Plan plan{.floor = rgb(0xf1e2c4),
              .wall = rgb(0xb4c0dc),
              .outline = mirrored({{{0, 9.8f}, low_wall},
                                   {{13.5f, 3}, tall_wall},
                                   {{13.5f, -3}, tall_wall},
                                   {{5, -9.4f}, tall_wall}}),
              .holes = {{{0, 6.2f}, {2.6f, 1.1f}}},
              .blocks = {{.at = {0, 0, -7.8f},
                          .size = {10, 1.25f, 3.2f},
                          .colour = rgb(0xe3bd8c),
                          .top_scale = {0.44f, 1}}}};
    for (const float side : sides) {
        plan.bumpers.push_back({.centre = {7.6f * side, 0.6f, -5.2f}, .radius = 0.95f});
    }
    return plan;
}

/// An oval raft with no rail, two open hatches, and a heap of cargo on either bow.
Plan aquarium() {
    Plan plan{.floor = rgb(0xf0d19c), .wall = rgb(0xc08a52), .depth = 1.7f};
    for (const vec2 corner : round_corners({13.5f, 8.6f})) {
        plan.outline.push_back(drop_from(corner));
    }
    for (const float side : sides) {
        plan.holes.push_back({{0, 4.9f * side}, {1.5f, 1.1f}});
        plan.blocks.push_back({.at = {6 * side, 0, -5.1f},
                               .size = {4.2f, 1, 2.8f},
                               .colour = rgb(0x9fdccb),
                               .top_scale = {0.45f, 0.4f},
                               .top_shift = {0, -0.84f}});
        plan.bumpers.push_back({.centre = {7 * side, 0.5f, 5.6f}, .radius = 0.85f});
    }
    return plan;
}

/// Two flat roofs, pitched at the back. Alleys part them from the viaduct, but for a crossing.
Plan tiny_town() {
    Plan plan{.floor = rgb(0xece4ee),
              .wall = rgb(0xf2a488),
              .outline = mirrored({{{0, 8}},
                                   {{3.6f, 8}, low_wall},
                                   {{13.5f, 8}, low_wall},
                                   {{13.5f, -8.4f}, low_wall},
                                   {{3.6f, -8.4f}}}),
              .depth = 4};
    for (const float side : sides) {
        plan.holes.push_back({{2.5f * side, 6.4f}, {1.1f, 2.6f}});
        plan.holes.push_back({{2.5f * side, -6.4f}, {1.1f, 2.6f}});
        plan.blocks.push_back({.at = {8.55f * side, 0, -6.8f},
                               .size = {9.9f, 1.6f, 3.2f},
                               .colour = rgb(0x8fd6c8),
                               .top_scale = {1, 0.2f},
                               .top_shift = {0, -1.28f}});
        plan.blocks.push_back({.at = {8.4f * side, 0, 5.7f},
                               .size = {3.6f, 0.8f, 2.4f},
                               .colour = rgb(0xbfe6f2),
                               .top_scale = {0.4f, 0.1f}});
    }
    for (const Colour colour : {rgb(0x4cc27a), rgb(0xffd75e), rgb(0xc9a2f5)}) {
        plan.carriages.push_back(
            {.at = {0, 0.25f, 0}, .size = {1.4f, 0.85f, 2.2f}, .colour = colour});
    }
    return plan;
}

/// A stage whose round apron drops into the orchestra pit, with a saloon's porch at the back.
Plan film_lot() {
    Plan plan{.floor = rgb(0xf6d9b8),
              .wall = rgb(0xd9a0a8),
              .outline = mirrored({drop_from({0, 9.2f}),
                                   drop_from({4, 8.8f}),
                                   drop_from({7.8f, 7.6f}),
                                   drop_from({11, 5.7f}),
                                   {{13.5f, 3.2f}, tall_wall},
                                   {{13.5f, -8}, tall_wall}}),
              .blocks = {{.at = {0, 0, -7.1f},
                          .size = {15, 1.3f, 1.8f},
                          .colour = rgb(0xe0b07c),
                          .top_scale = {0.6f, 1}}},
              .turntable = 3.8f};
    for (const float side : sides) {
        plan.trapdoors.push_back({{5.7f * side, 0}, {1.3f, 1.3f}});
        plan.bumpers.push_back({.centre = {10.2f * side, 0.6f, -6}, .radius = 0.9f});
    }
    return plan;
}

} // namespace

Plan plan_of(Arena arena) {
    constexpr std::array planners{junkyard, aquarium, tiny_town, film_lot};
    return planners.at(static_cast<std::size_t>(arena))();
}

} // namespace oddjobs::wobble_league
