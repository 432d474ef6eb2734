#include "oddjobs/jobs/wobble_league/sports/painting.hpp"

#include "oddjobs/jobs/wobble_league/hazards/hazards.hpp"

namespace oddjobs::wobble_league {
namespace {

struct Brush {
    int team = 0;
    int seat = 0; ///< Who is credited.
    float radius = 0;
};

struct Hit {
    std::size_t surface = 0;
    benday::Paintable::Spot spot;
};

std::optional<Hit> first_hit(const State& state, vec3 from, vec3 along) {
    std::optional<Hit> first;
    for (std::size_t surface = 0; surface < state.paint.size(); ++surface) {
        const benday::Stance stance = stance_of(state, surface);
        const std::optional<benday::Paintable::Spot> spot = state.paint[surface].surface().cast(
            stance.to_local(from), stance.to_local(from + along));
        if (spot && (!first || spot->share < first->spot.share)) {
            first = {surface, *spot};
        }
    }
    return first;
}

/// Paints the first surface that a ray meets.
void cast(State& state, const Brush& brush, vec3 from, vec3 along) {
    if (const std::optional<Hit> hit = first_hit(state, from, along)) {
        state.animals.at(brush.seat).points +=
            state.paint[hit->surface].dab(hit->spot, brush.radius, brush.team);
    }
}

/// One ray down, and two of eight round about, by turns.
void cast_all_round(State& state, const Brush& brush, vec3 from, float reach) {
    constexpr float slant = 0.707f;
    constexpr std::array<vec2, 4> ways{{{1, 0}, {slant, slant}, {0, 1}, {-slant, slant}}};
    const vec3 way = raised(ways.at(state.tempo.steps % ways.size())) * reach;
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

    // Or else flailing at the air would paint more than playing does.
    if (animal.doing == Doing::open || (animal.doing == Doing::swinging && !animal.has_hit)) {
        return;
    }
    const Brush face = brush_of(state, seat, state.tuning.face_dab);
    cast(state, face, centre, raised(animal.facing) * (body_radius + sole));
    cast_all_round(state, face, state.head_of(animal), face_reach * state.conditions.head_size);
    if (animal.doing == Doing::swinging) {
        // A whirling head flings paint down from farther up.
        cast(state, {face.team, face.seat, face.radius * (1 + animal.charge)},
             state.head_of(animal), -up * 3.0f);
    }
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
    // Seats take turns to go last, so that none always paints over the others.
    const auto seats = static_cast<int>(state.animals.size());
    for (int turn = 0; turn < seats; ++turn) {
        paint_with_animal(state, (state.tempo.steps + turn) % seats);
    }
    for (const Event& event : std::vector(state.events.begin(), state.events.end())) {
        if (event.what == Happening::landed) {
            splash(state, brush_of(state, event.seat, state.tuning.splash_dab), event.at);
        }
    }
    for (const Ball& ball : state.balls) {
        constexpr float dripping = 0.9f;
        if (ball.kind == Ball::Kind::plain && ball.last_seat != nobody) {
            cast_all_round(state,
                           {state.team_of(ball.last_seat), ball.last_seat, state.tuning.ball_dab},
                           state.centre_of(ball), ball.radius + dripping);
        }
    }
}

/// A dab stays on one surface, so a ring of smaller ones makes the blot.
void burst_paint(State& state, int seat, vec3 at) {
    const float radius = state.tuning.paint_bomb_dab;
    const vec3 over = raised(on_ground(at), 3);
    cast(state, {state.team_of(seat), seat, 0.7f * radius}, over, -up * 4.0f);
    for (const vec2 corner : round_corners(vec2{radius})) {
        const float reach = state.random.uniform(0.5f, 1);
        cast(state, {state.team_of(seat), seat, radius * (0.5f - 0.38f * reach)},
             over + raised(corner * reach), -up * 4.0f);
    }
}

int paint_under(const State& state, vec3 point) {
    const std::optional<Hit> hit = first_hit(state, point + up, -up * (2.5f + body_radius));
    if (!hit) {
        return nobody;
    }
    const benday::PaintMap& map = state.paint[hit->surface];
    return map.team_at(benday::ivec2{hit->spot.uv * vec2{map.surface().atlas().size}});
}

} // namespace oddjobs::wobble_league
