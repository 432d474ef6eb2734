#include "oddjobs/jobs/bin_day/rules/whacks.hpp"

#include "oddjobs/jobs/bin_day/level/perks.hpp"
#include "oddjobs/jobs/bin_day/rules/accidents.hpp"
#include "oddjobs/jobs/bin_day/rules/aiming.hpp"
#include "oddjobs/jobs/bin_day/rules/crew.hpp"
#include "oddjobs/jobs/bin_day/rules/flights.hpp"
#include "oddjobs/jobs/bin_day/rules/gadgets.hpp"
#include "oddjobs/jobs/bin_day/rules/nearest.hpp"
#include "oddjobs/jobs/bin_day/rules/offers.hpp"
#include "oddjobs/jobs/bin_day/rules/raccoons.hpp"

namespace oddjobs::bin_day {
namespace {

/// It takes a mallet or ice. The bin may be beside the worker, but not behind.
int bin_to_strike(const State& state, int seat) {
    constexpr float not_behind = -0.3f;
    if (!state.world.conditions.bins_slide && !wears(*state.level, seat, PowerUp::mallet)) {
        return none;
    }
    const Worker& worker = state.world.crew[seat];
    const float metres = whack_reach(*state.level, seat);
    return nearest_of(state.world.loads, worker.position, metres, [&](const Load& load) {
        return load.can_be_whacked_away() &&
               is_in_cone(worker.pose(), metres, not_behind, load.position) &&
               !state.town().has_wall_between(worker.position, load.position);
    });
}

} // namespace

Whack whack_for(const State& state, int seat) {
    if (const int raccoon = raccoon_in_reach(state, seat); raccoon != none) {
        return {Victim::pest, raccoon};
    }
    // The arm takes a bin that the worker's own stroke would send nowhere.
    const int struck = bin_to_strike(state, seat);
    const bool is_aimed =
        struck != none &&
        target_for(state, seat, state.world.loads[struck]).kind != TargetKind::ground;
    if (const int tagged = bin_to_tag(state, seat); tagged != none && !is_aimed) {
        return {Victim::arm_bin, tagged};
    }
    if (struck != none) {
        return {Victim::bin, struck};
    }
    const int fire = fire_for_cannon(state, seat);
    return {fire == none ? Victim::nothing : Victim::tap, fire};
}

void swing(State& state, int seat) {
    constexpr int swing_ticks = benday::to_ticks(0.35f);
    Worker& worker = state.world.crew[seat];
    const auto [victim, index] = whack_for(state, seat);
    start_doing(state, seat, Doing::whacking, swing_ticks);
    state.announce({Happening::swung, worker.position, seat});
    switch (victim) {
    case Victim::nothing:
        break;
    case Victim::pest: {
        const Raccoon& raccoon = state.world.raccoons[index];
        worker.face(raccoon.position);
        whack_raccoon(state, index, seat,
                      wears(*state.level, seat, PowerUp::mallet) ? raccoon.health : 1);
        break;
    }
    case Victim::bin:
        strike_bin(state, seat, index);
        break;
    case Victim::arm_bin:
        worker.face(state.world.loads[index].position);
        send_arm(state, seat, index);
        break;
    case Victim::tap:
        fire_cannon(state, seat, index);
        break;
    }
    swing_at_mates(state, seat);
}

} // namespace oddjobs::bin_day
