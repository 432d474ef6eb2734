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
            .entrant = field.fixture.entrants.at(seat),
            .body = body,
            .neck = benday::FloppyChain(field.world, {},
                                        {.links = neck_links,
                                         .link_length = neck_link_length,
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

} // namespace oddjobs::wobble_league
