#include "oddjobs/jobs/bin_day/bot/moves.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/jobs/bin_day/bot/footwork.hpp"
#include "oddjobs/jobs/bin_day/bot/mugging.hpp"
#include "oddjobs/jobs/bin_day/rules/aiming.hpp"
#include "oddjobs/jobs/bin_day/rules/crew.hpp"
#include "oddjobs/jobs/bin_day/rules/nearest.hpp"
#include "oddjobs/jobs/bin_day/rules/offers.hpp"

#include <algorithm>
#include <cmath>

namespace oddjobs::bin_day {
namespace {

using benday::Button;
using benday::within;

/// A place on the truck's side, moved out to where a worker can stand.
vec2 standing_room(const Moment& moment, vec2 on_side) {
    return truck_body(moment.truck).push_out(on_side, worker_radius + 0.1f);
}

Move work_levers(const Moment& moment, Button button) {
    const vec2 levers = levers_of(moment.truck, moment.me.position);
    return run_and_press(moment, standing_room(moment, levers), reach::levers - worker_radius,
                         button);
}

/// It eases off over the last few metres, so that it does not overshoot.
Move ease_up_to(const Moment& moment, vec2 place, float metres) {
    Move move = run_to(moment, place);
    move.stick *= std::min(glm::distance(moment.me.position, place) / metres, 1.0f);
    return move;
}

Move keep_up(const Moment& moment) {
    constexpr std::array<vec2, benday::most_seats> stations{
        {{0, 3.2f}, {0, -3.4f}, {-5.5f, 1}, {-4, -3.6f}}};
    const vec2 wanted =
        truck_body(moment.truck).to_world(stations[moment.level.place_of(moment.seat)]);
    const vec2 station =
        moment.level.town->keep_clear(moment.truck.position, wanted, worker_radius);

    // Easing off as it arrives makes it walk along with the truck.
    constexpr float easing_distance = 3;
    return ease_up_to(moment, station, easing_distance);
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
    const Seen* seen = moment.sight.find(Work::pest, chore.id);
    if (seen == nullptr) {
        return keep_up(moment);
    }
    // A raccoon that runs stops and turns, so it is guessed only halfway on.
    const float seconds =
        static_cast<float>(moment.now - moment.sight.clock) * benday::seconds_per_tick;
    const vec2 guess = seen->position + seen->velocity * (seconds / 2);
    const float swing = whack_reach(moment.level, moment.seat);
    Move move = run_and_press(moment, guess, swing * 1.15f, Button::attack);
    if (move.press) {
        move.stick = {};
    }
    return move;
}

/// On ice it gets behind a bin that the hopper is coming up to, and whacks it in once it can.
std::optional<Move> slide_bin(const Moment& moment, const Chore& chore) {
    constexpr float margin = 0.8f;
    constexpr float behind = 1.2f;
    const Sight& sight = moment.sight;
    if (!sight.conditions.bins_slide) {
        return std::nullopt;
    }
    const vec2 hopper = hopper_of(moment.truck);
    const float range = hopper_throw_range(moment.level, moment.seat) - margin;
    const Seen* bin = sight.find(Work::bin, chore.id);
    if (bin == nullptr || bin->contents != Contents::rubbish ||
        !within(bin->position, hopper, range) || sight.hopper_room == 0 ||
        sight.still_needs(Aim::passes)) {
        return std::nullopt;
    }
    const vec2 way = benday::direction_of(hopper - bin->position);
    if (!is_in_cone({moment.me.position, way}, reach::whack - margin / 2, 0, bin->position)) {
        return run_to(moment, bin->position - way * behind);
    }
    const bool is_open =
        !sight.is_crushing &&
        can_throw_into_hopper(moment.level, moment.truck,
                              bin->position + moment.truck.forward * margin, range + margin);
    const bool is_too_short =
        sight.still_needs(Aim::long_throws) &&
        within(bin->position, hopper, moment.level.tuning.throwing.long_from + margin / 2);
    if (is_open && !is_too_short) {
        return Move{.stick = way, .press = Button::attack};
    }
    // A truck that stands still will bring no better chance.
    return sight.truck_speed > 0 ? std::optional(Move{}) : std::nullopt;
}

/// Goes in by the gate first, since a hedge is not reached over.
Move take_heavy(const Moment& moment, vec2 load) {
    const bool is_walled = moment.level.town->has_wall_between(moment.me.position, load);
    return is_walled ? run_to(moment, load) : run_and_press(moment, load, reach::skip, Button::use);
}

Move stand_by(const Moment& moment, vec2 hot_potato) {
    constexpr float easy_catch = 7;
    return within(moment.me.position, hot_potato, easy_catch) ? Move{} : run_to(moment, hot_potato);
}

Move answer(const Moment& moment, Task task, vec2 place) {
    constexpr float at_tail = 0.7f;
    switch (task) {
    case Task::crank:
        return run_and_press(moment, place, reach::crank, Button::use);
    case Task::shoo:
    case Task::flush:
    case Task::shut:
        return run_and_press(moment, place, reach::whack * 1.25f, Button::attack);
    case Task::push:
        if (within(moment.me.position, place, at_tail)) {
            return {.stick = moment.truck.forward};
        }
        break;
    case Task::field:
        return moment.me.hands == Hands::empty ? ease_up_to(moment, place, 1.5f)
                                               : Move{.press = Button::attack};
    case Task::grab:
    case Task::herd:
    case Task::scout:
        break;
    }
    return run_to(moment, place);
}

} // namespace

Move run_to(const Moment& moment, vec2 place) {
    constexpr float far = 7;
    const Errand errand{moment.me.position, place, worker_radius};
    return {.stick = way_to_run(moment.level, moment.sight, moment.truck, errand),
            .is_far = !within(errand.from, place, far)};
}

Move run_and_press(const Moment& moment, vec2 place, float reach, Button button) {
    constexpr float safely = 0.7f;
    Move move = run_to(moment, place);
    if (within(moment.me.position, place, reach * safely)) {
        move.press = button;
    }
    return move;
}

Move carry_out(const Moment& moment, const Chore& chore) {
    switch (chore.kind) {
    case ChoreKind::keep_up:
        break;
    case ChoreKind::bin:
        if (const std::optional<Move> slide = slide_bin(moment, chore)) {
            return *slide;
        }
        return run_and_press(moment, chore.position, reach::load, Button::use);
    case ChoreKind::heavy:
        return take_heavy(moment, chore.position);
    case ChoreKind::crush:
        return run_and_press(moment, hopper_of(moment.truck), reach::hopper, Button::use);
    case ChoreKind::catch_it:
        return stand_by(moment, chore.position);
    case ChoreKind::call:
        return answer(moment, static_cast<Task>(chore.id), chore.position);
    case ChoreKind::mug:
        return mug(moment, chore.id);
    case ChoreKind::flee:
        return keep_away(moment);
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

} // namespace oddjobs::bin_day
