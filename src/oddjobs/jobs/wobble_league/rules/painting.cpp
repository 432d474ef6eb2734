#include "oddjobs/jobs/wobble_league/rules/painting.hpp"

namespace oddjobs::wobble_league {
namespace {

struct Brush {
    int team = 0;
    int seat = 0; ///< Who is credited.
    float radius = 0;
};

/// Paints the first surface that a ray meets.
void cast(State& state, const Brush& brush, vec3 from, vec3 along) {
    std::optional<benday::Paintable::Spot> first;
    std::size_t first_surface = 0;
    for (std::size_t surface = 0; surface < state.paint.size(); ++surface) {
        const benday::Stance stance = state.stance_of(surface);
        const std::optional<benday::Paintable::Spot> spot = state.paint[surface].surface().cast(
            stance.to_local(from), stance.to_local(from + along));
        if (spot && (!first || spot->share < first->share)) {
            first = spot;
            first_surface = surface;
        }
    }
    if (first) {
        state.animals.at(brush.seat).points +=
            state.paint[first_surface].dab(*first, brush.radius, brush.team);
    }
}

/// One ray down, and two of eight round about, by turns.
void cast_all_round(State& state, const Brush& brush, vec3 from, float reach) {
    constexpr float slant = 0.707f;
    constexpr std::array<vec2, 4> ways{{{1, 0}, {slant, slant}, {0, 1}, {-slant, slant}}};
    const vec3 way = raised(ways.at(state.tick % ways.size())) * reach;
    cast(state, brush, from, -up * reach);
    cast(state, brush, from, way);
    cast(state, brush, from, -way);
}

Brush brush_of(const State& state, int seat, float radius) {
    const Animal& animal = state.animals.at(seat);
    const int team = state.paint_of(animal);
    return {team, team == animal.team ? seat : animal.knocked_by, radius};
}

void paint_with_animal(State& state, int seat) {
    constexpr float sole = 0.2f;
    constexpr float face_reach = head_radius + 0.55f;
    const Animal& animal = state.animals.at(seat);
    const Brush foot = brush_of(state, seat, state.tuning.foot_dab);
    const vec3 centre = state.centre_of(animal);
    const vec3 aside = raised(benday::right_of(animal.facing)) * 0.2f;
    cast(state, foot, centre + aside, -up * (body_radius + sole));
    cast(state, foot, centre - aside, -up * (body_radius + sole));

    const Brush face = brush_of(state, seat, state.tuning.face_dab);
    cast(state, face, centre, raised(animal.facing) * (body_radius + sole));
    cast_all_round(state, face, state.head_of(animal), face_reach);
}

/// A big dab, and droplets round it.
void splash(State& state, Brush brush, vec3 at) {
    constexpr int droplets = 5;
    const vec3 from = at + up;
    cast(state, brush, from, -2.0f * up);
    const float reach = 1.5f * brush.radius;
    for (int droplet = 0; droplet < droplets; ++droplet) {
        vec2 way{};
        way.x = state.random.uniform(-1, 1);
        way.y = state.random.uniform(-1, 1);
        brush.radius = state.random.uniform(0.28f, 0.5f);
        cast(state, brush, from, raised(benday::direction_of(way) * reach, -1) * 1.3f);
    }
    state.report({Happening::splashed, at, brush.seat, brush.team});
}

} // namespace

void spread_paint(State& state) {
    if (state.paint.empty()) {
        return;
    }
    // Seats take turns to go last, so that none always paints over the others.
    const auto seats = static_cast<int>(state.animals.size());
    for (int turn = 0; turn < seats; ++turn) {
        paint_with_animal(state, (state.tick + turn) % seats);
    }
    for (const Event& event : std::vector(state.events.begin(), state.events.end())) {
        if (event.what == Happening::landed) {
            splash(state, brush_of(state, event.seat, state.tuning.splash_dab), event.at);
        }
    }
    if (state.ball && state.ball->last_seat != nobody) {
        constexpr float dripping = 0.9f;
        const int seat = state.ball->last_seat;
        cast_all_round(state, {state.team_of(seat), seat, state.tuning.ball_dab},
                       state.world.stance(state.ball->body).at, ball_radius + dripping);
    }
}

} // namespace oddjobs::wobble_league
