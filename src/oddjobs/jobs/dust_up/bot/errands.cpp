#include "oddjobs/jobs/dust_up/bot/errands.hpp"

#include "oddjobs/jobs/dust_up/bot/wayfinding.hpp"
#include "oddjobs/jobs/dust_up/rules/chains.hpp"
#include "oddjobs/jobs/dust_up/rules/prize.hpp"
#include "oddjobs/jobs/dust_up/rules/scoring.hpp"
#include "oddjobs/jobs/dust_up/rules/work.hpp"

#include <algorithm>
#include <limits>

namespace oddjobs::dust_up {
namespace {

// Values are in hundredths of a small thing's, and costs in ticks.
constexpr int tussle_cost = 70; ///< Two who work on one thing get nowhere.
constexpr int partner_cost = 150;
constexpr int getting_going = 25;

/// Keeps the errand that costs least for its value.
class Shortlist {
public:
    explicit Shortlist(Mind& mind) : mind_(mind) {}

    void consider(const Errand& errand, int value, int work_ticks) {
        if (value <= 0) {
            return;
        }
        const int travel = ticks_to(mind_.state, mind_.routes, mind_.self(), errand.at);
        const int doubt = mind_.random.between(0, mind_.knack.misjudgement);
        const int ticks = getting_going + travel + work_ticks + doubt + crowding(errand, travel);
        if (const int cost = ticks * 100 / value; cost < lowest_) {
            lowest_ = cost;
            best_ = errand;
        }
    }

    const std::optional<Errand>& best() const {
        return best_;
    }

private:
    /// What other aliens add to the cost of going there.
    int crowding(const Errand& errand, int own_ticks) const {
        int cost = 0;
        for (const Alien& other : mind_.state.aliens) {
            const int their_ticks = ticks_to(mind_.state, mind_.routes, other, errand.at);
            if (other.side == mind_.self().side) {
                cost += their_ticks < own_ticks ? partner_cost : 0;
            } else if (errand.kind == Errand::Kind::thing && !other.is_down() &&
                       mind_.sees(other.at) && own_ticks + their_ticks <= 20) {
                cost += tussle_cost;
            }
        }
        return cost;
    }

    Mind& mind_;
    std::optional<Errand> best_;
    int lowest_ = std::numeric_limits<int>::max();
};

int work_ticks(const Mind& mind, const Thing& thing) {
    const State& state = mind.state;
    const int strength = State::strength_of(mind.self());
    const int points = thing.points_left_for(mind.self().side);
    const int presses = (points + strength - 1) / strength;
    switch (effort_for(state, thing)) {
    case Effort::hold:
        return (points * state.tuning.heave_ticks +
                (thing.is_bolted ? state.tuning.prising_ticks : 0)) /
               strength;
    case Effort::rhythm:
        return presses * (state.tuning.beat_ticks + 2 * mind.knack.beat_error);
    default:
        return presses * mind.knack.between_presses;
    }
}

/// The worth that a wrecked thing would take with it, if it fell that way.
int knock_on_worth(const State& state, const Thing& thing, int direction) {
    const Chain chain = state.terms.has(Feature::chains) ? thing.facts().chain : Chain::none;
    int worth = 0;
    for (const Thing& other : state.things) {
        const bool is_hit =
            chain == Chain::topples
                ? is_under_fall(state.house, thing.at, direction, other.at)
                : chain == Chain::floods && &other != &thing &&
                      is_washed_away(state.house, thing.at, state.tuning.flood_reach, other);
        worth += is_hit && other.owner == Side::tidy && !other.is_bolted ? other.facts().worth : 0;
    }
    return worth;
}

int liking_for(const Habits& habits, const Thing& thing) {
    if (thing.kind == Kind::pet) {
        return habits.pet;
    }
    const std::array by_effort{100, habits.heavy_things, habits.rhythm};
    return by_effort.at(static_cast<std::size_t>(thing.facts().effort));
}

void consider_thing(Shortlist& list, const Mind& mind, int index) {
    const State& state = mind.state;
    const int step = std::min(state.tuning.reach, cell_width * 3 / 4) / 2;
    const Thing& thing = state.things.at(index);
    const Side side = mind.self().side;
    Errand errand{Errand::Kind::thing, thing.at, index};
    int value = thing.owner == side ? 0 : worth_of(state, thing) * liking_for(mind.habits, thing);
    if (side == Side::mess) {
        const int right = knock_on_worth(state, thing, 1);
        const int left = knock_on_worth(state, thing, -1);
        value += std::max(right, left) * mind.habits.chains;
        errand.side_step = right == left ? 0 : way_of(left - right) * step;
    }
    const Pantry& pantry = state.pantries.at(index_of(side));
    value += index == pantry.thing && pantry.is_stocked ? mind.knack.goody_worth : 0;
    list.consider(errand, value, work_ticks(mind, thing));
}

void consider_prize(Shortlist& list, const Mind& mind) {
    const State& state = mind.state;
    const Prize& prize = state.prize;
    if (!prize.is_contested()) {
        return;
    }
    const Tuning& tuning = state.tuning;
    const int until_it_lands = prize.ticks_left - tuning.prize_ticks + tuning.prize_warning_ticks;
    const int wait = until_it_lands - ticks_to(state, mind.routes, mind.self(), prize.at);
    // Its worth dwindles, as it will move on.
    const int value =
        tuning.prize_worth * mind.habits.prize * 2 * prize.ticks_left / tuning.prize_ticks;
    list.consider({Errand::Kind::prize, prize.at}, value, tuning.claim_ticks + std::max(wait, 0));
}

void consider_debris(Shortlist& list, const Mind& mind) {
    const State& state = mind.state;
    const Alien& self = mind.self();
    const int heap_value = mind.habits.chains * state.tuning.debris_worth / 240;
    list.consider({Errand::Kind::chute, state.house.chute}, self.bag * heap_value, 0);
    for (const Debris& heap : state.debris) {
        if (self.bag < state.tuning.bag_size && mind.sees(heap.at)) {
            list.consider({Errand::Kind::debris, heap.at}, heap_value, 0);
        }
    }
}

} // namespace

ErrandPicker::ErrandPicker(const State& state) {
    for (const Thing& thing : state.things) {
        owners_.push_back(thing.owner);
    }
}

void ErrandPicker::look_round(const Mind& mind) {
    for (std::size_t index = 0; index < owners_.size(); ++index) {
        if (const Thing& thing = mind.state.things[index]; mind.sees(thing.at)) {
            owners_[index] = thing.owner;
        }
    }
}

std::optional<Errand> ErrandPicker::choose(Mind& mind) const {
    const State& state = mind.state;
    const Side side = mind.self().side;
    Shortlist list(mind);
    for (int index = 0; index < std::ssize(state.things); ++index) {
        if (wants(mind, index)) {
            consider_thing(list, mind, index);
        }
    }
    for (const Pickup& pickup : state.pickups) {
        if (pickup.is_for(side) && mind.sees(pickup.at)) {
            list.consider({Errand::Kind::pickup, pickup.at}, 2 * mind.knack.goody_worth, 0);
        }
    }
    for (int seat = 0; seat < state.seats(); ++seat) {
        const Alien& other = state.aliens[seat];
        if (other.side != side && other.is_open() && mind.sees(other.at)) {
            list.consider({Errand::Kind::hunt, other.at, seat}, mind.habits.hunting, 0);
        }
    }
    consider_prize(list, mind);
    if (side == Side::tidy) {
        consider_debris(list, mind);
    }
    return list.best();
}

bool ErrandPicker::is_open(const Mind& mind, const Errand& errand) const {
    const State& state = mind.state;
    switch (errand.kind) {
    case Errand::Kind::thing:
        return wants(mind, errand.index);
    case Errand::Kind::pickup:
        return std::ranges::count(state.pickups, errand.at, &Pickup::at) > 0;
    case Errand::Kind::prize:
        return state.prize.phase != Prize::Phase::won && state.prize.at == errand.at;
    case Errand::Kind::debris:
        return mind.self().bag < state.tuning.bag_size &&
               std::ranges::count(state.debris, errand.at, &Debris::at) > 0;
    case Errand::Kind::chute:
        return mind.self().bag > 0;
    default:
        return state.aliens.at(errand.index).is_open();
    }
}

bool ErrandPicker::wants(const Mind& mind, int thing) const {
    const Side side = mind.self().side;
    return (owners_.at(thing) != side && mind.state.things.at(thing).bubble_ticks == 0) ||
           (mind.knack.goody_worth > 0 && can_brew(mind.state, side, thing));
}

ivec2 goal_of(const State& state, const Errand& errand) {
    if (errand.kind == Errand::Kind::hunt) {
        return state.house.ground_under(state.aliens.at(errand.index).at);
    }
    const ivec2 at =
        errand.kind == Errand::Kind::thing ? state.things.at(errand.index).at : errand.at;
    return {state.house.ring.wrap(at.x + errand.side_step), at.y};
}

} // namespace oddjobs::dust_up
