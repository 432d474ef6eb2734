#pragma once

#include "benday/geometry/mesh.hpp"
#include "benday/geometry/path.hpp"
#include "benday/geometry/vectors.hpp"
#include "oddjobs/jobs/wobble_league/club/fixture.hpp"

#include <optional>
#include <vector>

namespace oddjobs::wobble_league {

using benday::Colour;
using benday::on_ground;
using benday::raised;
using benday::vec2;
using benday::vec3;

// A pitch lies about the origin, and its floor is at height 0. Team 0 starts in the west.
constexpr vec2 half_pitch{13.5f, 9.8f}; ///< No pitch reaches farther.
constexpr float wall_thickness = 0.6f;

/// A box whose top may be smaller than its base, and off its middle: a ramp, a car, a wagon.
struct Block {
    vec3 at{}; ///< The middle of its underside.
    vec3 size{1};
    Colour colour;
    vec2 top_scale{1};
    vec2 top_shift{};

    /// The base's four, and then the top's.
    std::vector<vec3> corners() const;
    /// The height of its surface over a point of the ground, if it stands there.
    std::optional<float> height_at(vec2 point) const;
};

/// A rectangle of the ground.
struct Zone {
    vec2 centre{};
    vec2 half_size{1};

    bool holds(vec2 point, float margin = 0) const;
    std::vector<vec2> corners() const;

    BENDAY_FIELDS(centre, half_size);
};

/// A springy ball that stands on the pitch.
struct Bumper {
    vec3 centre{};
    float radius = 1;
};

/// Water that stands at a level, wherever the ground between two corners is lower.
struct Pool {
    static constexpr bool is_constant = true;

    vec2 low{};
    vec2 high{};
    float level = 0;

    bool covers(vec2 point) const;
};

/// A corner of a pitch's outline, and the stretch from there to the next.
struct Post {
    vec2 at{};
    float wall = 0;       ///< The height of the wall that shows.
    bool is_drop = false; ///< Animals go over it, though a ball still bounces back.
};

/// A stretch of the outline.
struct Edge {
    vec2 from{};
    vec2 to{};
    float wall = 0;
    bool is_drop = false;

    vec2 outward() const;
};

/// The shape of one arena. Its two halves mirror each other.
struct Plan {
    std::vector<Edge> edges() const;
    /// The ground under one edge's wall, which is mitred to its neighbours.
    std::vector<vec2> footing(std::size_t edge) const;
    /// Whether a point is inside the outline, by at least a margin.
    bool encloses(vec2 point, float margin = 0) const;
    /// Whether a point is behind a wall, so that running at it is safe.
    bool is_walled_at(vec2 point) const;
    /// The height of what an animal would stand on, or nothing over a drop. Trapdoors count as
    /// shut.
    std::optional<float> ground_at(vec2 point) const;
    /// The part of a convex polygon that is inside the outline.
    std::vector<vec2> clipped(std::vector<vec2> corners) const;
    /// The floor, as convex tiles that meet edge to edge. They run north to south, column by
    /// column.
    std::vector<std::vector<vec2>> floor_tiles() const;

    Colour floor;
    Colour wall;
    std::vector<Post> outline; ///< Convex, from the middle of the front round by the east.
    std::vector<Zone> holes;
    std::vector<Zone> trapdoors;
    std::vector<Block> blocks;
    std::vector<Bumper> bumpers;
    std::vector<Block> carriages; ///< Each is about its own origin, and faces +z.
    float turntable = 0;          ///< The radius of one in the middle.
    float depth = 3;              ///< Of the floor's underside. What falls so far is out of play.
};

Plan plan_of(Arena arena);

/// The part of one convex polygon that is inside another, whose corners may run either way round.
std::vector<vec2> intersection(std::vector<vec2> corners, const std::vector<vec2>& bounds);
/// The corners of a regular polygon of 24 sides about the origin.
std::vector<vec2> round_corners(vec2 radii);

} // namespace oddjobs::wobble_league
