#include "oddjobs/jobs/dust_up/bot/reflexes.hpp"

#include "oddjobs/jobs/dust_up/rules/acts.hpp"
#include "oddjobs/jobs/dust_up/rules/chains.hpp"
#include "oddjobs/jobs/dust_up/rules/fight.hpp"
#include "oddjobs/jobs/dust_up/rules/snappers.hpp"
#include "oddjobs/jobs/dust_up/rules/traps.hpp"

#include <algorithm>

namespace oddjobs::dust_up {
namespace {

const Alien* striker_at(const Mind& mind) {
    constexpr int lunge = 900;
    for (const Alien& other : mind.state.aliens) {
        if (other.act == Act::winding_up && is_in_the_way(mind.state, other, mind.self(), lunge)) {
            return &other;
        }
    }
    return nullptr;
}

/// The ticks until a rival's throw arrives, if one is on its way.
std::optional<int> throw_due(const Mind& mind) {
    const State& state = mind.state;
    for (const Toy& toy : state.toys) {
        const bool is_rivals =
            toy.thrower != nothing && state.aliens.at(toy.thrower).side != mind.self().side;
        if (is_rivals && floor_of(toy.at) == floor_of(mind.self().at) && mind.sees(toy.at) &&
            mind.gap_to(toy.at) * toy.velocity.x < 0) {
            return std::abs(mind.gap_to(toy.at) / toy.velocity.x);
        }
    }
    return std::nullopt;
}

/// The ticks until a fall or a flood reaches a cleaner, if one will.
std::optional<int> chain_due(const Mind& mind) {
    const State& state = mind.state;
    const Alien& self = mind.self();
    if (self.side != Side::tidy) {
        return std::nullopt;
    }
    for (const Collapse& collapse : state.collapses) {
        const Thing& thing = state.things.at(collapse.thing);
        if (thing.facts().chain == Chain::topples &&
            is_under_fall(state.house, thing.at, collapse.worker.direction, self.at)) {
            return collapse.ticks_left;
        }
    }
    for (const Flood& flood : state.floods) {
        const int left = std::abs(mind.gap_to(flood.at)) - flood.reach;
        if (left > 0 && state.house.are_within(self.at, flood.at, state.tuning.flood_reach)) {
            return left / 150;
        }
    }
    return std::nullopt;
}

} // namespace

bool Reflexes::Watch::notices(Mind& mind, bool is_there, int reaction) {
    if (!is_there) {
        *this = {};
        return false;
    }
    if (ticks++ == 0) {
        is_noticed = mind.random.percent(mind.knack.alertness);
    }
    return is_noticed && ticks > reaction;
}

std::optional<benday::Controls> Reflexes::answer(Mind& mind) {
    constexpr int last_moment = 10;
    const Alien& self = mind.self();
    const int reaction = mind.knack.reaction;
    const Alien* striker = striker_at(mind);
    const std::optional<int> thrown = throw_due(mind);
    const std::optional<int> chain = chain_due(mind);
    const bool sees_strike = strike_.notices(mind, striker != nullptr, reaction);
    const bool sees_throw = throw_.notices(mind, thrown.has_value(), reaction / 2);
    const bool sees_chain = chain_.notices(mind, chain.has_value(), reaction);
    if (self.guarded_ticks > last_moment) {
        return std::nullopt;
    }
    if (sees_strike && striker != nullptr && striker->act_ticks_left() <= last_moment) {
        const bool is_first =
            self.act == Act::winding_up && self.act_ticks_left() <= striker->act_ticks_left();
        if (is_first) {
            return std::nullopt;
        }
        // A roll through the striker ends behind its back.
        const int through = way_of(mind.gap_to(striker->at)) * benday::full_stick;
        return press(self, can_roll(self) ? dodge_button : jump_button,
                     can_roll(self) ? through : -through);
    }
    const int soonest = std::min(sees_throw ? thrown.value_or(0) : last_moment + 1,
                                 sees_chain ? chain.value_or(0) : last_moment + 1);
    if (soonest <= last_moment && can_roll(self)) {
        return press(self, dodge_button);
    }
    return std::nullopt;
}

Reflexes::Obstacle Reflexes::obstacle_ahead(Mind& mind, int way) {
    constexpr int take_off = 800;
    const State& state = mind.state;
    const auto is_ahead = [&](ivec2 point, int nearest, int farthest) {
        const int ahead = mind.gap_to(point) * way;
        return floor_of(point) == floor_of(mind.self().at) && ahead >= nearest && ahead <= farthest;
    };
    const bool has_trap = std::ranges::any_of(state.traps, [&](const Trap& trap) {
        return state.aliens.at(trap.seat).side != mind.self().side &&
               is_ahead(trap.at, 0, trap_radius + take_off);
    });
    bool has_jaws = false;
    for (int snapper = 0; snapper < std::ssize(state.snapper_ticks); ++snapper) {
        has_jaws = has_jaws || (state.snapper_ticks[snapper] < 30 &&
                                is_ahead(state.house.snappers[snapper], snapper_reach,
                                         snapper_reach + take_off));
    }
    const bool sees_trap = trap_.notices(mind, has_trap, 0);
    if (snapper_.notices(mind, has_jaws, 0)) {
        return Obstacle::wait;
    }
    return sees_trap ? Obstacle::jump : Obstacle::none;
}

} // namespace oddjobs::dust_up
