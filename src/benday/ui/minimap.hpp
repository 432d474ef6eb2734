#pragma once

#include "benday/ui/canvas.hpp"

namespace benday {

/// For what lies under a minimap's markers, such as streets.
constexpr Layers ground_plan_layer = 1U << 3U;

/// A square of the world, north up. It is drawn by an orthographic camera that sees only
/// that layer and `marker_layer`, so whatever adds a marker to the scene appears on it.
struct Minimap {
    vec2 centre{};
    float metres = 100; ///< Along its side.
    float side = 180;   ///< On the canvas.
    Colour background = rgb(0x8fd05a);
    bool see_through = true; ///< Whether silhouettes show through it.

    /// A mesh that lies flat, turned as a model is, whose unit is one unit of the canvas: it keeps
    /// its size however much the map shows. Later markers cover earlier ones.
    Thing marker(const MeshRef& mesh, vec2 position, float yaw = 0, float scale = 1) const;

    /// Draws it on a card with that top left corner.
    void draw(Canvas& canvas, vec2 corner) const;
};

} // namespace benday
