#include "oddjobs/jobs/dust_up/bot/sparring.hpp"

#include "oddjobs/jobs/dust_up/rules/acts.hpp"
#include "oddjobs/jobs/dust_up/rules/fight.hpp"
#include "oddjobs/jobs/dust_up/rules/prize.hpp"
#include "oddjobs/jobs/dust_up/rules/toys.hpp"
#include "oddjobs/jobs/dust_up/rules/traps.hpp"
#include "oddjobs/jobs/dust_up/rules/work.hpp"

namespace oddjobs::dust_up {
namespace {

using benday::Controls;

/// A nudge of the stick, which turns the alien and hardly moves it.
int facing(const Mind& mind, const Alien& rival) {
    return way_of(mind.gap_to(rival.at)) * 10;
}

bool is_rooted(const Alien& alien) {
    return alien.act == Act::heaving || alien.act == Act::tapping || alien.act == Act::laying ||
           alien.act == Act::recovering || alien.act == Act::bolting;
}

/// Where the rival will be from here after so many ticks, if it keeps going.
int distance_after(const Mind& mind, const Alien& rival, int ticks) {
    return (mind.gap_to(rival.at) + rival.velocity.x * ticks) * way_of(mind.gap_to(rival.at));
}

std::optional<Controls> use_free_moment(const Mind& mind) {
    const State& state = mind.state;
    const Alien& self = mind.self();
    if (toy_held_by(state, mind.seat) != nothing) {
        return std::nullopt;
    }
    if (const int toy = toy_in_reach(state, self); toy != nothing) {
        const bool is_wanted = mind.habits.fighting > 0 && state.toys.at(toy).is_lying();
        const int onward = self.velocity.x == 0 ? 0 : way_of(self.velocity.x) * benday::full_stick;
        return is_wanted ? std::optional(press(self, grab_button, onward)) : std::nullopt;
    }
    const int thing = thing_to_bolt(state, self);
    const bool has_bolt_in_use = std::ranges::any_of(state.things, &Thing::is_bolted);
    if (thing != nothing && !has_bolt_in_use && state.things.at(thing).facts().worth > 1) {
        return press(self, grab_button);
    }
    return std::nullopt;
}

} // namespace

const Alien* nearest_rival(const Mind& mind) {
    const Alien* nearest = nullptr;
    for (const Alien& other : mind.state.aliens) {
        const bool is_met = other.side != mind.self().side && mind.sees(other.at) &&
                            floor_of(other.at) == floor_of(mind.self().at);
        if (is_met && (nearest == nullptr ||
                       std::abs(mind.gap_to(other.at)) < std::abs(mind.gap_to(nearest->at)))) {
            nearest = &other;
        }
    }
    return nearest;
}

std::optional<Controls> Sparring::attack(Mind& mind) {
    runs_out(thinking_ticks_);
    const Alien& self = mind.self();
    const Alien* rival = nearest_rival(mind);
    if (self.act == Act::winding_up && rival != nullptr) {
        const bool is_close = std::abs(mind.gap_to(rival->at)) < cell_width / 2;
        return Controls{.x = is_close ? 0 : self.facing * benday::full_stick};
    }
    const bool is_ready = self.is_free() || self.act == Act::heaving || self.act == Act::tapping;
    if (!is_ready || self.lift != nothing) {
        return std::nullopt;
    }
    if (rival != nullptr && mind.habits.fighting > 0) {
        if (const std::optional<Controls> blow = strike_at(mind, *rival)) {
            return blow;
        }
        if (const std::optional<Controls> trick = play_trick(mind, *rival)) {
            return trick;
        }
    }
    return self.is_free() ? use_free_moment(mind) : std::nullopt;
}

std::optional<Controls> Sparring::strike_at(Mind& mind, const Alien& rival) {
    const State& state = mind.state;
    Alien turned = mind.self();
    turned.facing = way_of(mind.gap_to(rival.at));
    const Weapon& weapon = weapon_of(state, turned);
    const int wind_up = state.terms.leeway(weapon.wind_up_ticks);
    const int then = distance_after(mind, rival, wind_up);
    const bool is_opening = rival.is_open() && is_in_the_way(state, turned, rival) && then > -300 &&
                            then < weapon.reach + 600;
    opening_ticks_ = is_opening ? opening_ticks_ + 1 : 0;
    if (opening_ticks_ <= mind.knack.reaction / 2 || !turned.is_free()) {
        return std::nullopt;
    }
    const bool is_for_prize = state.prize.is_contested() && is_at_prize(state, rival);
    const int eagerness = 1 + (is_rooted(rival) ? 1 : 0) + (is_for_prize ? 2 : 0);
    if (!dares(mind, mind.knack.temper * mind.habits.fighting * eagerness / 200)) {
        return std::nullopt;
    }
    return press(turned, work_button, facing(mind, rival));
}

std::optional<Controls> Sparring::play_trick(Mind& mind, const Alien& rival) {
    constexpr int shortest_throw = 2400;
    constexpr int longest_throw = 6500;
    const State& state = mind.state;
    const Alien& self = mind.self();
    const int distance = std::abs(mind.gap_to(rival.at));
    const int chance = mind.knack.temper * mind.habits.tricks / 200;
    const bool is_coming = distance_after(mind, rival, 10) < distance - 500;
    if (!self.is_free() || distance < shortest_throw) {
        return std::nullopt;
    }
    if (toy_held_by(state, mind.seat) != nothing && rival.is_open() && distance < longest_throw &&
        std::abs(rival.at.y - self.at.y) < 600 && (is_rooted(rival) || is_coming)) {
        return dares(mind, chance) ? std::optional(press(self, grab_button, facing(mind, rival)))
                                   : std::nullopt;
    }
    const bool guards_prize = state.prize.is_contested() && is_at_prize(state, self);
    const bool is_in_its_path = is_coming && distance > 2 * cell_width && distance < 4 * cell_width;
    if (can_lay_trap(state, self) && (guards_prize || is_in_its_path) &&
        dares(mind, guards_prize ? chance : chance / 3)) {
        return press(self, trap_button);
    }
    return std::nullopt;
}

bool Sparring::dares(Mind& mind, int percent) {
    if (thinking_ticks_ > 0) {
        return false;
    }
    if (mind.random.percent(std::min(percent, 100))) {
        return true;
    }
    thinking_ticks_ = mind.knack.reaction + mind.random.below(mind.knack.reaction);
    return false;
}

} // namespace oddjobs::dust_up
