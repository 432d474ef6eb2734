#include "oddjobs/jobs/wobble_league/rules/setting_up.hpp"

namespace oddjobs::wobble_league {
namespace {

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

void add_wall(State& state) {
    const std::vector<WallPost> posts = wall_posts();
    WallPost from = posts.back();
    for (const WallPost& to : posts) {
        const std::vector outline{from.inner, to.inner, to.outer, from.outer};
        add_fixed(state, upright(outline, -1, 2 * ceiling), kind::fence);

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

Animal make_animal(State& state, int seat) {
    const Rigids::Kinds own = kind::first_body << seat;
    const Rigids::Body body = state.world.add({.radius = body_radius,
                                               .mass = 20,
                                               .rolls = false,
                                               .gravity = animal_gravity,
                                               .kind = own});
    return {.team = state.team_of(seat),
            .body = body,
            .neck = benday::FloppyChain(state.world, {},
                                        {.links = neck_links,
                                         .link_length = neck_link_length,
                                         .tip_radius = head_radius,
                                         .tip_kind = kind::head,
                                         .tip_meets = ~(kind::fence | own)})};
}

} // namespace

void build_arena(State& state) {
    constexpr float hull_margin = 0.02f;
    add_fixed(state, Block{.at = {0, -3 - hull_margin, 0}, .size = {36, 3, 24}}.corners());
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

void add_players(State& state) {
    for (int seat = 0; seat < state.fixture.teams.seats; ++seat) {
        state.animals.push_back(make_animal(state, seat));
    }
    if (state.fixture.sport != Sport::sumo) {
        state.ball = Ball{.body = state.world.add({.radius = ball_radius,
                                                   .mass = 2,
                                                   .bounce = 0.62f,
                                                   .grip = 0.5f,
                                                   .drag = 0.32f,
                                                   .spin_drag = 0.4f,
                                                   .gravity = 19,
                                                   .kind = kind::ball})};
    }
}

} // namespace oddjobs::wobble_league
