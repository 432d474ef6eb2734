#pragma once

#include "oddjobs/art/modelling.hpp"

namespace oddjobs::art {

/// A line of wind that tapers to its tail and curls at its head. It points along z.
MeshRef make_wind_streak();

/// A gust over a rectangle of the ground.
struct Gust {
    vec2 centre{};
    vec2 half_size{};
    vec2 direction{1, 0};
    float strength = 1; ///< From 0 to 1.
    float blown = 0;    ///< The metres that the air has moved.
    int count = 18;
    float size = 1;
};

/// Each streak grows, crosses a stretch of the ground and shrinks away, again and again.
void add_wind(Scene& scene, const MeshRef& streak, const Gust& gust);

} // namespace oddjobs::art
