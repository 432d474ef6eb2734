#include "oddjobs/jobs/bin_day/bot/deliveries.hpp"

#include "oddjobs/jobs/bin_day/bot/footwork.hpp"
#include "oddjobs/jobs/bin_day/level/yards.hpp"
#include "oddjobs/jobs/bin_day/rules/aiming.hpp"
#include "oddjobs/jobs/bin_day/rules/crew.hpp"
#include "oddjobs/jobs/bin_day/rules/hauling.hpp"
#include "oddjobs/jobs/bin_day/rules/hopper.hpp"
#include "oddjobs/jobs/bin_day/rules/offers.hpp"

#include <algorithm>

namespace oddjobs::bin_day {
namespace {

using benday::Button;
using benday::direction_of;
using benday::to_ticks;
using benday::within;

constexpr float margin = 0.4f;

Move throw_at(const Moment& moment, vec2 target) {
    return {.stick = direction_of(target - moment.me.position), .press = Button::attack};
}

/// Where the first mate is who is ready for a catch, in range, and in a place that `suits`.
template <typename Suits>
std::optional<vec2> mate_to_pass_to(const Moment& moment, float least_distance,
                                    const Suits& suits) {
    const float range = throw_range(moment.level, moment.seat) - 2;
    for (int seat = 0; seat < std::ssize(moment.sight.crew); ++seat) {
        const Body& mate = moment.sight.crew[seat];
        const vec2 guess = mate.position + mate.velocity * 0.2f;
        const bool is_ready =
            seat != moment.seat && mate.hands == Hands::empty && mate.doing == Doing::nothing;
        const bool in_range = within(guess, moment.me.position, range) &&
                              !within(guess, moment.me.position, least_distance);
        if (is_ready && in_range && suits(guess)) {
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

Move hit_rival(const Moment& moment, const Rival& rival) {
    const float range = rival_throw_range(moment.level, moment.seat) - 3 * margin;
    return within(moment.me.position, rival.position, range) ? throw_at(moment, rival.position)
                                                             : run_to(moment, rival.position);
}

/// With no mate ready, it tosses the bin straight up, as late as it dares.
Move juggle(const Moment& moment, int ticks_held) {
    if (const std::optional<vec2> mate = mate_to_pass_to(moment, 1, [](vec2) { return true; })) {
        return throw_at(moment, *mate);
    }
    const int patience = moment.level.seats == 1 ? 0 : moment.level.tuning.ticking.hold_ticks / 2;
    return ticks_held > patience ? Move{.press = Button::attack} : Move{};
}

Move sort_bin(const Moment& moment) {
    const vec2 me = moment.me.position;
    const Contents sort = moment.me.load.contents;
    const vec2 chute = chute_of(moment.truck, sort);
    const auto is_on_its_side = [&](vec2 place) {
        return chute_facing(moment.truck, place) == sort &&
               std::abs(truck_body(moment.truck).to_local(place).y) > 1;
    };
    const bool may_throw = !moment.sight.conditions.spoils_throws;
    if (!is_on_its_side(me)) {
        const std::optional<vec2> mate = mate_to_pass_to(moment, 3, is_on_its_side);
        if (mate && !moment.sight.conditions.spoils_passes) {
            return throw_at(moment, *mate);
        }
    } else if (within(me, chute, reach::hopper - margin)) {
        return {.press = Button::use};
    } else if (may_throw &&
               within(me, chute, throw_range(moment.level, moment.seat) - 2 * margin)) {
        return throw_at(moment, chute);
    }
    return run_to(moment, truck_body(moment.truck).push_out(chute, 1));
}

/// A pass or a step back for a long throw, if an incentive still wants one.
std::optional<Move> trick(const Moment& moment, int ticks_held) {
    const Tuning::Throwing& throwing = moment.level.tuning.throwing;
    const vec2 hopper = hopper_of(moment.truck);
    const float range = throw_range(moment.level, moment.seat) - 2;
    const auto is_near_hopper = [&](vec2 place) {
        return within(place, hopper, range);
    };
    const bool may_throw = !moment.sight.conditions.spoils_throws;
    if (moment.sight.still_needs(Aim::passes) && !moment.me.load.was_passed &&
        !moment.sight.conditions.spoils_passes) {
        if (const std::optional<vec2> mate = mate_to_pass_to(moment, 3, is_near_hopper)) {
            return throw_at(moment, *mate);
        }
    }
    const bool is_long = !within(moment.me.position, hopper, throwing.long_from + margin);
    const bool is_blocked = !may_throw || moment.sight.is_crushing;
    if (moment.sight.still_needs(Aim::long_throws) && ticks_held < to_ticks(4) &&
        (!is_long || is_blocked) && !moment.sight.conditions.bins_slide &&
        moment.sight.hopper_room > 0) {
        return run_to(moment, long_throw_place(moment, throwing.long_from + 1));
    }
    return std::nullopt;
}

/// Whether hands are wanted at once, for something that is about to come down.
bool must_field(const Moment& moment) {
    constexpr float near = 13;
    return std::ranges::any_of(moment.sight.conditions.calls, [&](const Call& call) {
        return call.task == Task::field && within(call.position, moment.me.position, near);
    });
}

Move deliver_bin(const Moment& moment, int ticks_held) {
    const Sight& sight = moment.sight;
    const Load& bin = moment.me.load;
    const std::optional<Rival>& rival = sight.conditions.rival;
    if (rival && (rival->takes_bins || bin.fuse.is_lit)) {
        return hit_rival(moment, *rival);
    }
    if (bin.fuse.is_lit) {
        return juggle(moment, ticks_held);
    }
    if (must_field(moment)) {
        return {.press = Button::use};
    }
    if (bin.is_sorted()) {
        return sort_bin(moment);
    }
    if (const std::optional<Move> move = trick(moment, ticks_held)) {
        return *move;
    }
    const vec2 me = moment.me.position;
    const vec2 hopper = hopper_of(moment.truck);
    if (within(me, hopper, reach::hopper + extra_hopper_reach(moment.level) - margin)) {
        return {.press = Button::use};
    }
    const float range = hopper_throw_range(moment.level, moment.seat) - 2 * margin;
    const bool is_open =
        sight.hopper_room > 0 && !sight.is_crushing && !sight.conditions.spoils_throws;
    if (is_open && can_throw_into_hopper(moment.level, moment.truck,
                                         me + moment.truck.forward * margin, range)) {
        return throw_at(moment, hopper);
    }
    Move move = run_to(moment, hopper - moment.truck.forward * 1.2f);
    if (const Yard* yard = yard_at(moment.level, me); yard != nullptr && !yard->has_gate) {
        move.press = Button::dash;
    }
    return move;
}

/// The end that is nearer to being out leads, and the other lets itself be drawn after. A bot
/// takes over from a leader who gets nowhere.
Move turn_through_gate(const Moment& moment, const Yard& yard, int ticks_held) {
    constexpr float in_line = 0.3f;
    const Load& sofa = moment.me.load;
    const auto place_of = [&](int end) {
        return yard.area.to_local(glm::mix(sofa.position, handle_of(sofa, end), 0.75f));
    };
    const auto lead_of = [&](int end) {
        return place_of(end).x - std::abs(place_of(end).y) + (end == 0 ? in_line : 0);
    };
    const int other = 1 - moment.me.end;
    const bool is_alone = sofa.carriers[other] == none;
    if (!is_alone && lead_of(other) > lead_of(moment.me.end) && ticks_held < to_ticks(7)) {
        return {};
    }
    const vec2 mine = place_of(moment.me.end);
    const bool is_lined_up = std::abs(mine.y) < in_line || mine.x > yard.area.half_size.x;
    const vec2 aim = is_lined_up ? vec2{mine.x + 2, 0} : vec2{yard.area.half_size.x - 0.9f, 0};
    return {.stick = direction_of(yard.area.to_world(aim) - yard.area.to_world(mine))};
}

Move deliver_heavy(const Moment& moment, int ticks_held) {
    constexpr float radius = 0.9f;
    const Load& load = moment.me.load;
    const vec2 hopper = hopper_of(moment.truck);
    const bool is_hauling = load.state == LoadState::carried;
    if (ticks_held > to_ticks(is_hauling ? 20 : 5) ||
        !play_area(moment.truck).contains(load.position)) {
        return {.press = Button::use};
    }
    if (!is_hauling) {
        return {};
    }
    for (const Yard& yard : moment.level.yards) {
        if (load.kind == LoadKind::sofa && yard.area.grown(radius).contains(load.position)) {
            return turn_through_gate(moment, yard, ticks_held);
        }
    }
    const Errand errand{load.position, hopper - moment.truck.forward * 1.6f, radius};
    Move move{.stick = way_to_run(moment.level, moment.sight, moment.truck, errand)};
    if (within(load.position, hopper,
               reach::skip_to_hopper + extra_hopper_reach(moment.level) - margin)) {
        move.press = Button::use;
    }
    return move;
}

} // namespace

Move deliver(const Moment& moment, int ticks_held) {
    if (moment.me.hands == Hands::mate) {
        return {.press = Button::use};
    }
    return moment.me.hands == Hands::bin ? deliver_bin(moment, ticks_held)
                                         : deliver_heavy(moment, ticks_held);
}

} // namespace oddjobs::bin_day
