#include "oddjobs/jobs/wobble_league/rules/setting_up.hpp"

#include "benday/geometry/mesh_builder.hpp"

namespace oddjobs::wobble_league {
namespace {

constexpr float hull_margin = 0.02f;

void add_fixed(State& state, std::vector<vec3> corners, Rigids::Kinds what = kind::scenery) {
    state.world.add({.corners = std::move(corners),
                     .bounce = 1,
                     .grip = 1,
                     .kind = what,
                     .meets = kind::bodies | kind::ball | kind::head});
}

std::vector<vec3> upright(const std::vector<vec2>& outline, float bottom, float top) {
    std::vector<vec3> corners;
    for (const vec2 corner : outline) {
        corners.push_back(raised(corner, bottom));
        corners.push_back(raised(corner, top));
    }
    return corners;
}

/// With pools, it is a slab to the north of them and one between each two, over a deeper bed.
void add_floor(State& state) {
    constexpr vec2 reach{18, 12};
    const auto add_slab = [&](vec2 low, vec2 high, float top) {
        add_fixed(state, upright(benday::rectangle_points(low, high), top - 3, top - hull_margin));
    };
    state.pools = state.pitch->plan.pools;
    if (state.pools.empty()) {
        add_slab(-reach, reach, 0);
        return;
    }
    const float north = state.pools.front().low.y;
    add_slab(-reach, {reach.x, north}, 0);
    add_slab({-reach.x, north}, reach, -pool_depth);
    float west = -reach.x;
    for (const Pool& pool : state.pools) {
        add_slab({west, north}, {pool.low.x, reach.y}, 0);
        west = pool.high.x;
    }
    add_slab({west, north}, reach, 0);
}

void add_wall(State& state) {
    const std::vector<WallPost> posts = wall_posts();
    WallPost from = posts.back();
    for (const WallPost& to : posts) {
        const std::vector outline{from.inner, to.inner, to.outer, from.outer};
        add_fixed(state, upright(outline, -2 * pool_depth, 2 * ceiling), kind::fence);

        // Only heads get past the fence, to bang on the wall itself.
        state.world.add({.corners = upright(outline, -1, std::min(from.height, to.height)),
                         .kind = kind::scenery,
                         .meets = kind::head});
        from = to;
    }
    for (const float side : {-1.0f, 1.0f}) {
        const Block over_goal{.at = {side * (half_pitch.x + goal_depth / 2), crossbar_height, 0},
                              .size = {goal_depth, 2 * ceiling, 2 * goal_half_width}};
        add_fixed(state, over_goal.corners(), kind::fence);
        const Block back_net{.at = {side * (half_pitch.x + goal_depth + 0.5f), 0, 0},
                             .size = {1, crossbar_height, 2 * goal_half_width}};
        add_fixed(state, back_net.corners());
    }
}

} // namespace

void build_arena(State& state) {
    add_floor(state);
    add_wall(state);
    for (const Block& block : state.pitch->plan.blocks) {
        add_fixed(state, block.corners());
    }
    if (state.fixture.sport == Sport::sumo) {
        add_fixed(state, upright(ring_corners(), -1, ring_height - hull_margin));
    }
    if (state.fixture.sport == Sport::paint_ball) {
        for (const std::shared_ptr<const benday::Paintable>& surface : state.pitch->surfaces) {
            state.paint.emplace_back(surface);
        }
    }
}

} // namespace oddjobs::wobble_league
