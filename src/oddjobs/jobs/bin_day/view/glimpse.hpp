#pragma once

#include "benday/scene/scene.hpp"
#include "oddjobs/jobs/bin_day/rules/state.hpp"

namespace oddjobs::bin_day {

using benday::Colour;
using benday::MeshRef;
using benday::Scene;
using benday::vec3;

/// From a worker's feet to where its labels point.
constexpr vec3 over_head{0, 2.9f, 0};

/// The world between two ticks.
struct Glimpse {
    const State& state;
    const World& before; ///< One tick earlier.
    float blend = 1;
    float seconds = 0;  ///< The view's own clock, which runs on behind cards.
    float gathered = 0; ///< From 0 to 1, as the crew leap to line up by the truck at the end.
    bool flashes = true;

    const World& now() const;

    /// The world's clock, between ticks.
    float clock() const;

    vec2 between(vec2 earlier, vec2 later) const;

    /// The point, on the road or the pavement.
    vec3 standing(vec2 point) const;

    benday::Pose truck() const;

    /// A worker's feet, which are in the air while it is brought back, carried or thrown.
    vec3 worker(int seat) const;

    vec3 raccoon(int index) const;
};

/// A see-through colour for showing work behind other things. The crew show more strongly.
Colour silhouette_of(Colour colour);

/// The shorter turn from one yaw to another, in degrees.
float turn_between(float from, float to);

/// Transforms the scene's things from `first` on.
void carry(Scene& scene, std::size_t first, const benday::mat4& matrix);

} // namespace oddjobs::bin_day
