#include "oddjobs/jobs/wobble_league/rules/field.hpp"

namespace oddjobs::wobble_league {
namespace {

Animal make_animal(Field& field, int seat) {
    const Rigids::Kinds own = kind::first_body << seat;
    const Rigids::Body body = field.world.add({.radius = body_radius,
                                               .mass = 20,
                                               .rolls = false,
                                               .gravity = animal_gravity,
                                               .kind = own});
    return {.team = field.team_of(seat),
            .entrant = field.fixture.entrant_of(seat),
            .body = body,
            .neck = benday::FloppyChain(field.world, {},
                                        {.links = neck_links,
                                         .link_length = neck_link_length,
                                         .bend = 1.1f,
                                         .tip_radius = head_radius,
                                         .tip_kind = kind::head,
                                         .tip_meets = ~(kind::fence | own)})};
}

} // namespace

Field::Field(const benday::Options& options, const Tuning& numbers)
    : tuning(numbers), fixture(Fixture::of(options)),
      rowdiness(1 + tuning.per_difficulty * static_cast<float>(options.difficulty - 2)),
      random(options.seed, "wobble-league", options.attempt.value_or(0)) {}

vec3 Field::centre_of(const Animal& animal) const {
    return world.stance(animal.body).at;
}

vec3 Field::centre_of(const Ball& ball) const {
    return world.stance(ball.body).at;
}

vec3 Field::head_of(const Animal& animal) const {
    return world.stance(animal.neck.tip()).at;
}

vec3 Field::neck_root_of(const Animal& animal) const {
    return centre_of(animal) + raised(animal.facing * 0.38f, 0.42f);
}

int Field::paint_of(const Animal& animal) const {
    const bool is_splattered = animal.splattered > 0 && animal.knocked_by != nobody;
    return is_splattered ? team_of(animal.knocked_by) : animal.team;
}

int Field::team_of(int seat) const {
    return seat == nobody ? nobody : fixture.team_of(seat);
}

bool Field::is_playing(Sport sport) const {
    return !fixture.is_roaming && fixture.sport == sport;
}

void Field::add_animals() {
    for (int seat = 0; seat < fixture.animal_count(); ++seat) {
        animals.push_back(make_animal(*this, seat));
    }
}

Ball& Field::add_ball(Ball::Kind what) {
    constexpr float small_radius = 0.55f;
    const bool is_plain = what == Ball::Kind::plain;
    const float radius = is_plain ? ball_radius : small_radius;
    const Rigids::Body body = world.add({.radius = radius,
                                         .mass = 2,
                                         .bounce = is_plain ? 0.62f : 0.4f,
                                         .grip = 0.5f,
                                         .drag = is_plain ? 0.32f : 0.6f,
                                         .spin_drag = is_plain ? 0.4f : 0.9f,
                                         .gravity = ball_gravity,
                                         .kind = kind::ball});
    return balls.emplace_back(Ball{.kind = what, .radius = radius, .body = body});
}

void Field::put(Animal& animal, vec3 feet, vec2 facing) {
    animal.facing = facing;
    animal.start(Doing::running);
    animal.knocked_by = nobody;
    world.put(animal.body, {feet + up * body_radius});
    world.set_velocity(animal.body, {});
    animal.neck.put(neck_root_of(animal));
}

void Field::put(Ball& ball, vec3 centre) {
    ball = {.kind = ball.kind, .radius = ball.radius, .body = ball.body};
    world.put(ball.body, {centre});
    world.set_velocity(ball.body, {});
    world.set_spin(ball.body, {});
}

void Field::report(const Event& event) {
    events.push_back(event);
    ++happenings.at(static_cast<std::size_t>(event.what));
}

int Field::times(Happening what) const {
    return happenings.at(static_cast<std::size_t>(what));
}

} // namespace oddjobs::wobble_league
