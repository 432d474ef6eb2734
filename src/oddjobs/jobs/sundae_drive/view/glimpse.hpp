#pragma once

#include "benday/scene/scene.hpp"
#include "oddjobs/jobs/sundae_drive/rules/customers.hpp"
#include "oddjobs/jobs/sundae_drive/rules/footing.hpp"

namespace oddjobs::sundae_drive {

using benday::Colour;
using benday::MeshRef;
using benday::Pose;
using benday::Scene;
using benday::vec3;

/// For the second line of a card.
constexpr Colour hud_violet = benday::rgb(0x6f4fc0);

/// For the way to go, on the map and on the road.
constexpr Colour route_green = benday::rgb(0x17b978);

/// What has changed since the view last advanced.
struct Step {
    vec2 shift{};            ///< Add it to a point that was kept, since the origin moves.
    bool has_ticked = false; ///< If not, the game waits behind a card.
};

/// Where something was at the last two ticks.
class Trail {
public:
    explicit Trail(const Pose& pose);

    /// What has leapt a long way is not blended.
    void follow(const Pose& pose, const Step& step);

    Pose at(float blend) const;

    /// By the last tick.
    vec2 moved() const;

private:
    Pose before_;
    Pose now_;
};

/// One frame's look at the game.
struct Glimpse {
    const State& state;
    const benday::Viewport& viewport;
    benday::Frustum frustum;
    float blend = 1;
    float seconds = 0; ///< The view's own clock, which runs on behind cards.

    /// The point, on whatever is underfoot.
    vec3 standing(vec2 point) const;

    float distance_to(vec2 point) const;

    /// Whether anything within `reach` of a place may show, or cast a shadow that does.
    bool sees(vec2 point, float reach) const;
};

Pose pose_of(const benday::Vehicle& vehicle);

/// Whether the truck stands, and is not straining at something.
bool is_parked(const State& state);

/// A point so many metres over the terrain.
vec3 over_ground(const State& state, vec2 point, float height);

/// The degrees by which a vehicle's nose dips, and by which it leans right, on the ground there.
vec2 tilt_on_ground(const State& state, const Pose& place, vec2 half_size);

/// Closes a gap by one tick's worth, so that it halves in `half_life` seconds.
void ease(float& value, float wanted, float half_life);

/// The same for a unit vector, which turns the shorter way.
void ease_round(vec2& direction, vec2 wanted, float half_life);

/// To the right by so many degrees.
vec2 turned(vec2 direction, float degrees);

} // namespace oddjobs::sundae_drive
