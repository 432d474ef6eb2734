#pragma once

#include "benday/geometry/mesh.hpp"
#include "benday/geometry/path.hpp"
#include "oddjobs/jobs/wobble_league/club/fixture.hpp"

namespace oddjobs::wobble_league {

using benday::Colour;
using benday::on_ground;
using benday::raised;
using benday::vec2;
using benday::vec3;

// The pitch lies about the origin. Team 0 defends the goal in the west.
constexpr vec2 half_pitch{12, 8};
constexpr float corner_cut = 2.6f;
constexpr float goal_half_width = 2.7f;
constexpr float goal_depth = 2.2f;
constexpr float crossbar_height = 3.5f;
constexpr float wall_thickness = 0.6f;
constexpr float pool_depth = 1.5f;
constexpr float ring_radius = 4.9f;
constexpr float ring_height = 0.6f;

/// A box whose top may be smaller than its base, and off its middle: a ramp, a car, a wagon.
struct Block {
    vec3 at{}; ///< The middle of its underside.
    vec3 size{1};
    Colour colour;
    vec2 top_scale{1};
    vec2 top_shift{};

    /// The base's four, and then the top's.
    std::vector<vec3> corners() const;
    bool contains(vec3 point) const;
};

/// A door or a boot lid. Its block is measured from its hinge, shut.
struct FlapPlan {
    Block block;
    vec3 hinge{};
    vec3 axis{0, 1, 0}; ///< It opens anticlockwise about this.
    float ajar = 0;     ///< The sine of the angle at which it rests.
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

/// A corner of the wall round the pitch and its goals.
struct WallPost {
    vec2 inner{};
    vec2 outer{};
    float height = 1;
};

/// All that animals can touch in one arena. Its two halves mirror each other.
struct Plan {
    Colour floor;
    Colour wall;
    std::vector<Block> blocks;
    std::vector<FlapPlan> flaps;
    std::vector<Bumper> bumpers;
    std::optional<benday::Path> railway; ///< A loop.
    std::vector<Block> carriages;        ///< Each is about its own origin, and faces +z.
    std::vector<Pool> pools;             ///< In a row along the front wall, from west to east.
    std::vector<vec3> tentacles;         ///< Their roots.
};

Plan plan_of(Arena arena);

/// In order round the pitch, which is the same in every arena.
std::vector<WallPost> wall_posts();

/// Whether a point is inside the wall, by at least a margin.
bool is_on_pitch(vec2 point, float margin = 0);

bool is_over_pool(const Plan& plan, vec2 point);

/// The corners of the sumo ring's top.
std::vector<vec2> ring_corners();

} // namespace oddjobs::wobble_league
