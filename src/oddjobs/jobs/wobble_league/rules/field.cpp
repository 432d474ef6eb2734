#include "oddjobs/jobs/wobble_league/rules/field.hpp"

namespace oddjobs::wobble_league {
namespace {

void add_animal(benday::Hasher& hasher, const Rigids& world, const Animal& animal) {
    add_body(hasher, world, animal.body);
    add_body(hasher, world, animal.neck.tip());
    for (const vec3 point : animal.neck.points()) {
        add_vector(hasher, point);
    }
    hasher.add(animal.team, animal.facing.x, animal.facing.y, animal.held.bits(), animal.footing,
               animal.jump_wish, animal.dash_wish, animal.swing_wish, animal.dash, animal.dash_rest,
               animal.swing, animal.swing_rest, animal.tumble, animal.guard, animal.splattered,
               animal.sitting_out, animal.is_afloat, animal.swing_side, animal.has_struck_ball,
               animal.fall_speed, animal.knocks_taken, animal.knocked_by, animal.points,
               animal.knocks);
}

Animal make_animal(Field& field, int seat) {
    const Rigids::Kinds own = kind::first_body << seat;
    const Rigids::Body body = field.world.add({.radius = body_radius,
                                               .mass = 20,
                                               .rolls = false,
                                               .gravity = animal_gravity,
                                               .kind = own});
    return {.team = field.team_of(seat),
            .body = body,
            .neck = benday::FloppyChain(field.world, {},
                                        {.links = neck_links,
                                         .link_length = neck_link_length,
                                         .tip_radius = head_radius,
                                         .tip_kind = kind::head,
                                         .tip_meets = ~(kind::fence | own)})};
}

} // namespace

void add_vector(benday::Hasher& hasher, vec3 vector) {
    hasher.add(vector.x, vector.y, vector.z);
}

void add_body(benday::Hasher& hasher, const Rigids& world, Rigids::Body body) {
    const benday::Stance stance = world.stance(body);
    hasher.add(stance.turn.w, stance.turn.x, stance.turn.y, stance.turn.z);
    add_vector(hasher, stance.at);
    add_vector(hasher, world.velocity(body));
    add_vector(hasher, world.spin(body));
}

Field::Field(const benday::Options& options, const Tuning& numbers)
    : tuning(numbers), fixture(Fixture::of(options)),
      rowdiness(1 + tuning.per_difficulty * static_cast<float>(options.difficulty - 2)),
      random(options.seed, "wobble-league", options.attempt.value_or(0)) {}

vec3 Field::centre_of(const Animal& animal) const {
    return world.stance(animal.body).at;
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
    return seat == nobody || fixture.is_roaming ? seat : fixture.teams.team_of(seat);
}

bool Field::is_playing(Sport sport) const {
    return !fixture.is_roaming && fixture.sport == sport;
}

void Field::add_animals() {
    for (int seat = 0; seat < fixture.teams.seats; ++seat) {
        animals.push_back(make_animal(*this, seat));
    }
}

void Field::add_ball() {
    ball = Ball{.body = world.add({.radius = ball_radius,
                                   .mass = 2,
                                   .bounce = 0.62f,
                                   .grip = 0.5f,
                                   .drag = 0.32f,
                                   .spin_drag = 0.4f,
                                   .gravity = ball_gravity,
                                   .kind = kind::ball})};
}

void Field::put(Animal& animal, vec3 feet, vec2 facing) {
    animal.facing = facing;
    animal.dash = 0;
    animal.swing = 0;
    animal.tumble = 0;
    animal.knocks_taken = 0;
    animal.knocked_by = nobody;
    world.put(animal.body, {feet + up * body_radius});
    world.set_velocity(animal.body, {});
    animal.neck.put(neck_root_of(animal));
}

void Field::report(const Event& event) {
    events.push_back(event);
    ++happenings.at(static_cast<std::size_t>(event.what));
}

int Field::times(Happening what) const {
    return happenings.at(static_cast<std::size_t>(what));
}

void Field::add_to(benday::Hasher& hasher) const {
    hasher.add(rowdiness, benday::Random(random).below(1 << 30), tick, is_held, is_over);
    for (const Animal& animal : animals) {
        add_animal(hasher, world, animal);
    }
    if (ball) {
        add_body(hasher, world, ball->body);
        add_vector(hasher, ball->lingering_at);
        hasher.add(ball->last_seat, ball->last_of_team[0], ball->last_of_team[1], ball->is_afloat,
                   ball->lingering_ticks);
    }
    for (const int count : happenings) {
        hasher.add(count);
    }
}

} // namespace oddjobs::wobble_league
