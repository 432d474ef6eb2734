#include "oddjobs/jobs/wobble_league/rules/setting_up.hpp"

namespace oddjobs::wobble_league {
namespace {

constexpr float hull_margin = 0.02f;
constexpr Rigids::Kinds players = kind::bodies | kind::ball | kind::head;

std::vector<vec3> upright(const std::vector<vec2>& outline, vec2 heights) {
    std::vector<vec3> corners;
    for (const vec2 corner : outline) {
        corners.push_back(raised(corner, heights.x));
        corners.push_back(raised(corner, heights.y - hull_margin));
    }
    return corners;
}

/// Only heads get past the fence, to bang on the wall itself. Where there is a drop, the fence
/// stops nothing but balls.
void add_edge(State& state, std::size_t edge) {
    const float wall = state.plan().outline.at(edge).wall;
    const std::vector<vec2> footing = state.plan().footing(edge);
    const float bottom = -state.plan().depth;
    state.world.add({.corners = upright(footing, {bottom, 2 * ceiling}),
                     .bounce = 1,
                     .grip = 1,
                     .kind = kind::fence,
                     .meets = state.plan().outline.at(edge).is_drop ? kind::ball : players});
    if (wall > 0) {
        state.world.add({.corners = upright(footing, {bottom, wall}),
                         .kind = kind::scenery,
                         .meets = kind::head});
    }
}

} // namespace

void build_arena(State& state) {
    const Plan& plan = state.plan();
    for (const std::vector<vec2>& tile : plan.floor_tiles()) {
        add_upright(state, tile, {-2 * plan.depth, 0});
    }
    for (std::size_t edge = 0; edge < plan.outline.size(); ++edge) {
        add_edge(state, edge);
    }
    for (const Block& block : plan.blocks) {
        state.world.add({.corners = block.corners(),
                         .bounce = 1,
                         .grip = 1,
                         .kind = kind::scenery,
                         .meets = players});
    }
}

Rigids::Body add_upright(State& state, const std::vector<vec2>& outline, vec2 heights,
                         Rigids::Kinds what) {
    return state.world.add({.corners = upright(outline, heights),
                            .bounce = 1,
                            .grip = 1,
                            .kind = what,
                            .meets = players});
}

} // namespace oddjobs::wobble_league
