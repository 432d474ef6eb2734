#include "oddjobs/jobs/wobble_league/rules/state.hpp"

#include "benday/core/clock.hpp"
#include "benday/core/hash.hpp"
#include "oddjobs/jobs/wobble_league/rules/hazards.hpp"
#include "oddjobs/jobs/wobble_league/rules/referee.hpp"
#include "oddjobs/jobs/wobble_league/rules/setting_up.hpp"

#include <algorithm>

namespace oddjobs::wobble_league {
namespace {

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

void add_animal(benday::Hasher& hasher, const Rigids& world, const Animal& animal) {
    add_body(hasher, world, animal.body);
    add_body(hasher, world, animal.neck.tip());
    for (const vec3 point : animal.neck.points()) {
        add_vector(hasher, point);
    }
    hasher.add(animal.team, animal.facing.x, animal.facing.y, animal.held.bits(), animal.footing,
               animal.jump_wish, animal.dash_wish, animal.swing_wish, animal.dash, animal.dash_rest,
               animal.swing, animal.swing_rest, animal.tumble, animal.guard, animal.splattered,
               animal.sitting_out, animal.swing_side, animal.has_struck_ball, animal.fall_speed,
               animal.knocks_taken, animal.knocked_by, animal.points, animal.knocks);
}

} // namespace

State::State(const benday::Options& options, std::shared_ptr<const Pitch> where,
             const Tuning& numbers)
    : tuning(numbers), fixture(Fixture::of(options)), pitch(std::move(where)),
      rowdiness(1 + tuning.per_difficulty * static_cast<float>(options.difficulty - 2)),
      random(options.seed, "wobble-league", options.attempt.value_or(0)),
      arena_clock(random.below(10'000)) {
    build_arena(*this);
    add_hazards(*this);
    add_players(*this);
    line_up(*this);
}

vec3 State::centre_of(const Animal& animal) const {
    return world.stance(animal.body).at;
}

vec3 State::head_of(const Animal& animal) const {
    return world.stance(animal.neck.tip()).at;
}

vec3 State::neck_root_of(const Animal& animal) const {
    return centre_of(animal) + raised(animal.facing * 0.38f, 0.42f);
}

int State::paint_of(const Animal& animal) const {
    const bool is_splattered = animal.splattered > 0 && animal.knocked_by != nobody;
    return is_splattered ? team_of(animal.knocked_by) : animal.team;
}

int State::team_of(int seat) const {
    return seat == nobody ? nobody : fixture.teams.team_of(seat);
}

benday::Stance State::stance_of(std::size_t surface) const {
    if (surface < Pitch::first_mover) {
        return {};
    }
    // A body turns about its middle, and a flap's surface is measured from its hinge.
    const std::size_t mover = surface - Pitch::first_mover;
    benday::Stance stance = world.stance(movers.at(mover));
    if (mover < pitch->plan.flaps.size()) {
        stance.at = stance.to_world(-middle_of(pitch->plan.flaps[mover].block));
    }
    return stance;
}

std::array<int, 2> State::score() const {
    std::array<int, 2> sum = points;
    for (const benday::PaintMap& map : paint) {
        sum[0] += map.score()[0];
        sum[1] += map.score()[1];
    }
    return sum;
}

int State::ticks_left() const {
    return tuning.round_ticks + (is_sudden_death() ? tuning.sudden_death_ticks : 0) - clock;
}

bool State::is_sudden_death() const {
    return times(Happening::sudden_death) > 0;
}

float State::rope_radius() const {
    constexpr float metres_per_tick = 0.2f * benday::seconds_per_tick;
    constexpr float tightest = 1;
    const auto overtime = static_cast<float>(std::max(clock - tuning.round_ticks, 0));
    return std::max(ring_radius - metres_per_tick * overtime, tightest);
}

void State::report(const Event& event) {
    events.push_back(event);
    ++happenings.at(static_cast<std::size_t>(event.what));
}

int State::times(Happening what) const {
    return happenings.at(static_cast<std::size_t>(what));
}

std::uint64_t hash_of(const State& state) {
    benday::Hasher hasher;
    benday::Random random = state.random;
    hasher.add(state.fixture.sport, state.fixture.arena, state.rowdiness, random.below(1 << 30),
               state.arena_clock, state.tick, state.clock, state.phase, state.phase_ticks,
               state.points[0], state.points[1], state.kicking_off, state.is_over, state.winner);
    for (const Animal& animal : state.animals) {
        add_animal(hasher, state.world, animal);
    }
    if (state.ball) {
        add_body(hasher, state.world, state.ball->body);
        add_vector(hasher, state.ball->lingering_at);
        hasher.add(state.ball->last_seat, state.ball->last_of_team[0], state.ball->last_of_team[1],
                   state.ball->lingering_ticks);
    }
    for (const Rigids::Body mover : state.movers) {
        add_body(hasher, state.world, mover);
    }
    for (const benday::PaintMap& map : state.paint) {
        hasher.add(map.hash());
    }
    for (const int times : state.happenings) {
        hasher.add(times);
    }
    return hasher.result();
}

} // namespace oddjobs::wobble_league
