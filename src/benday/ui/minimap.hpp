#pragma once

#include "benday/ui/canvas.hpp"

namespace benday {

/// The layer for what lies under a minimap's markers, such as streets.
constexpr Layers ground_plan_layer = 1U << 3U;

/// A square map of the world, north up. An orthographic camera draws only `ground_plan_layer` and
/// `marker_layer`, so any marker that is added to the scene appears on the map.
struct Minimap {
    vec2 centre{};
    float metres = 100; ///< The width of the world that the map shows.
    float side = 180;   ///< The map's width in canvas units.
    Colour background = rgb(0x8fd05a);
    bool see_through = true; ///< Whether it fades over a player.

    /// Makes a marker from a flat mesh that faces +z. One unit of the mesh is one unit of the
    /// canvas, so a marker keeps its size at any zoom. Later markers cover earlier ones.
    Thing marker(const MeshRef& mesh, vec2 position, float yaw = 0, float scale = 1) const;

    /// Draws the map on a card whose top left is at `corner`.
    void draw(Canvas& canvas, vec2 corner) const;
};

} // namespace benday
