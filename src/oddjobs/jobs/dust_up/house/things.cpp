#include "oddjobs/jobs/dust_up/house/things.hpp"

#include <algorithm>

namespace oddjobs::dust_up {
namespace {

bool is_pantry(Kind kind) {
    return kind == Kind::coffee_machine || kind == Kind::treat_bag;
}

bool is_allowed(Kind kind, const Terms& terms) {
    const Effort effort = facts_of(kind).effort;
    return (effort != Effort::hold || terms.has(Feature::heavy_things)) &&
           (effort != Effort::rhythm || terms.has(Feature::rhythm)) &&
           (!is_pantry(kind) || terms.has(Feature::pet_and_goodies));
}

/// A small thing stands in for a fixture that the terms leave out, or that is one heavy thing too
/// many.
std::vector<Thing> fill_spots(const House& house, const Terms& terms, benday::Random& random,
                              int count) {
    constexpr int most_heavy_things = 4;
    int heavy_things = 0;
    std::vector<Spot> spots = house.spots;
    random.shuffle(spots);
    std::vector<Thing> fixtures;
    std::vector<Thing> small_things;
    for (const Spot& spot : spots) {
        const bool is_heavy = spot.fixture && facts_of(*spot.fixture).effort == Effort::hold;
        const bool is_spare = is_heavy && ++heavy_things > most_heavy_things;
        if (spot.fixture && is_allowed(*spot.fixture, terms) && !is_spare) {
            fixtures.push_back({*spot.fixture, spot.at});
        } else {
            small_things.push_back({random.pick(spot.small_things), spot.at});
        }
    }
    fixtures.insert(fixtures.end(), small_things.begin(), small_things.end());
    fixtures.resize(std::min(count, static_cast<int>(fixtures.size())));
    return fixtures;
}

/// Leaves out a small thing if the worth is odd, so that the sides can start level.
void even_out(std::vector<Thing>& things) {
    int worth = 0;
    for (const Thing& thing : things) {
        worth += thing.facts().worth;
    }
    const auto spare = std::ranges::find_if(
        things, [](const Thing& thing) { return thing.kind <= Kind::laundry; });
    if (worth % 2 == 1 && spare != things.end()) {
        things.erase(spare);
    }
}

/// The worthiest are dealt first, each to the side that is further below its share.
void deal(std::vector<Thing>& things, int broken_percent) {
    std::array<int, 2> worth{};
    constexpr int most_worth = 3;
    for (int dealt = most_worth; dealt > 0; --dealt) {
        for (Thing& thing : things) {
            if (thing.facts().worth != dealt) {
                continue;
            }
            const bool is_mess_short = worth.at(index_of(Side::mess)) * (100 - broken_percent) <=
                                       worth.at(index_of(Side::tidy)) * broken_percent;
            const Side side = is_mess_short ? Side::mess : Side::tidy;
            if (!is_pantry(thing.kind)) {
                thing.work(side, full_health);
                worth.at(index_of(side)) += dealt;
            } else if (thing.kind == Kind::coffee_machine) {
                thing.work(Side::mess, full_health);
            }
        }
    }
}

} // namespace

int Thing::points_left_for(Side side) const {
    return side == Side::tidy ? full_health - health : health;
}

void Thing::work(Side side, int points) {
    health = std::clamp(health + (side == Side::tidy ? points : -points), 0, full_health);
    if (points_left_for(side) == 0) {
        owner = side;
    }
}

std::vector<Thing> furnish(const House& house, const Terms& terms, benday::Random random, int count,
                           int broken_percent) {
    std::vector<Thing> things = fill_spots(house, terms, random, count);
    if (terms.has(Feature::pet_and_goodies)) {
        things.push_back({Kind::pet, house.chute});
    }
    random.shuffle(things);
    even_out(things);
    deal(things, broken_percent);
    return things;
}

} // namespace oddjobs::dust_up
