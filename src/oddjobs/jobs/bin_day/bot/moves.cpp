#include "oddjobs/jobs/bin_day/bot/moves.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/jobs/bin_day/bot/footwork.hpp"
#include "oddjobs/jobs/bin_day/rules/crew.hpp"
#include "oddjobs/jobs/bin_day/rules/offers.hpp"

#include <algorithm>
#include <cmath>

namespace oddjobs::bin_day {
namespace {

using benday::Button;
using benday::direction_of;
using benday::to_ticks;
using benday::within;

Move run_to(const Moment& moment, vec2 place) {
    constexpr float far = 7;
    const Errand errand{moment.me.position, place, worker_radius};
    return {.stick = way_to_run(*moment.level.town, moment.sight, moment.truck, errand),
            .is_far = !within(errand.from, place, far)};
}

/// Runs to a place, and presses once it is well within reach.
Move run_and_press(const Moment& moment, vec2 place, float reach, Button button) {
    constexpr float safely = 0.7f;
    Move move = run_to(moment, place);
    if (within(moment.me.position, place, reach * safely)) {
        move.press = button;
    }
    return move;
}

/// A place on the truck's side, moved out to where a worker can stand.
vec2 standing_room(const Moment& moment, vec2 on_side) {
    return truck_body(moment.truck).push_out(on_side, worker_radius + 0.1f);
}

Move work_levers(const Moment& moment, Button button) {
    const vec2 levers = levers_of(moment.truck, moment.me.position);
    return run_and_press(moment, standing_room(moment, levers), reach::levers - worker_radius,
                         button);
}

Move keep_up(const Moment& moment) {
    constexpr std::array<vec2, benday::most_seats> stations{
        {{0, 3.2f}, {0, -3.4f}, {-5.5f, 1}, {-4, -3.6f}}};
    const vec2 wanted = truck_body(moment.truck).to_world(stations[moment.seat]);
    const vec2 station =
        moment.level.town->keep_clear(moment.truck.position, wanted, worker_radius);

    // Easing off as it arrives makes it walk along with the truck.
    constexpr float easing_distance = 3;
    Move move = run_to(moment, station);
    move.stick *= std::min(glm::distance(moment.me.position, station) / easing_distance, 1.0f);
    return move;
}

Move fight_fire(const Moment& moment, vec2 fire) {
    if (moment.me.hands == Hands::water) {
        Move move = run_and_press(moment, fire, reach::fire * 1.25f, Button::use);
        if (move.press) {
            move.stick = {};
        }
        return move;
    }
    const vec2 water = best_water(*moment.level.town, moment.truck, moment.me.position, fire);
    return run_and_press(moment, standing_room(moment, water), reach::tap - worker_radius,
                         Button::use);
}

Move chase(const Moment& moment, const Chore& chore) {
    const auto seen = std::ranges::find(moment.sight.work, chore.id, &Seen::id);
    if (seen == moment.sight.work.end()) {
        return keep_up(moment);
    }
    // A raccoon that runs stops and turns, so it is guessed only halfway on.
    const float seconds =
        static_cast<float>(moment.now - moment.sight.clock) * benday::seconds_per_tick;
    const vec2 guess = seen->position + seen->velocity * (seconds / 2);
    const float swing = reach::whack + extra_whack_reach(moment.level, moment.seat);
    Move move = run_and_press(moment, guess, swing * 1.15f, Button::attack);
    if (move.press) {
        move.stick = {};
    }
    return move;
}

Move throw_at(const Moment& moment, vec2 target) {
    return {.stick = direction_of(target - moment.me.position), .press = Button::attack};
}

std::optional<vec2> mate_to_pass_to(const Moment& moment) {
    constexpr float least_distance = 3;
    const vec2 hopper = hopper_of(moment.truck);
    const float range = throw_range(moment.level, moment.seat) - 2;
    for (int seat = 0; seat < std::ssize(moment.sight.crew); ++seat) {
        const Body& mate = moment.sight.crew[seat];
        const vec2 guess = mate.position + mate.velocity * 0.2f;
        const bool is_ready =
            seat != moment.seat && mate.hands == Hands::empty && mate.doing == Doing::nothing;
        const bool in_range = within(guess, moment.me.position, range) &&
                              !within(guess, moment.me.position, least_distance);
        if (is_ready && in_range && within(guess, hopper, range)) {
            return guess;
        }
    }
    return std::nullopt;
}

/// The nearest place behind the truck from which a throw counts as long.
vec2 long_throw_place(const Moment& moment, float distance) {
    const Footprint body = truck_body(moment.truck);
    const vec2 hopper = hopper_of(moment.truck);
    const float side =
        std::clamp(body.to_local(moment.me.position).y, -distance * 0.9f, distance * 0.45f);
    const float behind = std::sqrt(distance * distance - side * side);
    const vec2 place = hopper - body.forward * behind + benday::right_of(body.forward) * side;
    return moment.level.town->keep_clear(moment.truck.position, place, worker_radius);
}

Move deliver_bin(const Moment& moment, int ticks_held) {
    constexpr float margin = 0.4f;
    const Tuning::Throwing& throwing = moment.level.tuning.throwing;
    const vec2 me = moment.me.position;
    const vec2 hopper = hopper_of(moment.truck);
    const bool has_time_for_tricks = ticks_held < to_ticks(4);

    if (moment.sight.still_needs(Aim::passes) && !moment.me.load_was_passed) {
        if (const std::optional<vec2> mate = mate_to_pass_to(moment)) {
            return throw_at(moment, *mate);
        }
    }
    const vec2 step_ahead = me + moment.truck.forward * margin;
    const float range = hopper_throw_range(moment.level, moment.seat) - 2 * margin;
    const bool can_throw = can_throw_into_hopper(moment.level, moment.truck, step_ahead, range);
    const bool is_long = !within(me, hopper, throwing.long_from + margin);
    if (moment.sight.still_needs(Aim::long_throws) && has_time_for_tricks && !is_long) {
        return run_to(moment, long_throw_place(moment, throwing.long_from + 1));
    }
    if (within(me, hopper, reach::hopper + extra_hopper_reach(moment.level) - margin)) {
        return {.press = Button::use};
    }
    if (can_throw) {
        return throw_at(moment, hopper);
    }
    return run_to(moment, hopper - moment.truck.forward * 1.2f);
}

Move deliver_skip(const Moment& moment, int ticks_held) {
    constexpr float skip_radius = 0.9f;
    const vec2 skip = moment.me.load_position;
    const vec2 hopper = hopper_of(moment.truck);
    const int patience_ticks = to_ticks(moment.me.is_hauling ? 20 : 5);
    if (ticks_held > patience_ticks || !play_area(moment.truck).contains(skip)) {
        return {.press = Button::use};
    }
    if (!moment.me.is_hauling) {
        return {};
    }
    const Errand errand{skip, hopper - moment.truck.forward * 1.6f, skip_radius};
    Move move{.stick = way_to_run(*moment.level.town, moment.sight, moment.truck, errand)};
    if (within(skip, hopper, reach::skip_to_hopper + extra_hopper_reach(moment.level) - 0.4f)) {
        move.press = Button::use;
    }
    return move;
}

} // namespace

Move carry_out(const Moment& moment, const Chore& chore) {
    switch (chore.kind) {
    case ChoreKind::keep_up:
        break;
    case ChoreKind::bin:
        return run_and_press(moment, chore.position, reach::load, Button::use);
    case ChoreKind::skip:
        return run_and_press(moment, chore.position, reach::skip, Button::use);
    case ChoreKind::help_up:
        return run_and_press(moment, chore.position, reach::mate, Button::use);
    case ChoreKind::fire:
        return fight_fire(moment, chore.position);
    case ChoreKind::pest:
        return chase(moment, chore);
    case ChoreKind::steer:
        return work_levers(moment, Button::next);
    case ChoreKind::halt:
        return work_levers(moment, Button::special);
    }
    return keep_up(moment);
}

Move deliver(const Moment& moment, int ticks_held) {
    return moment.me.hands == Hands::skip ? deliver_skip(moment, ticks_held)
                                          : deliver_bin(moment, ticks_held);
}

} // namespace oddjobs::bin_day
