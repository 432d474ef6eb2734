#include "oddjobs/jobs/dust_up/house/things.hpp"

#include "benday/core/assert.hpp"

#include <algorithm>

namespace oddjobs::dust_up {
namespace {

/// Deals each of its kinds once before any comes again.
class Deck {
public:
    Deck(Kind first, Kind last) : first_(static_cast<int>(first)), last_(static_cast<int>(last)) {}

    Kind deal(benday::Random& random) {
        if (cards_.empty()) {
            for (int kind = first_; kind <= last_; ++kind) {
                cards_.push_back(static_cast<Kind>(kind));
            }
            random.shuffle(cards_);
        }
        const Kind kind = cards_.back();
        cards_.pop_back();
        return kind;
    }

private:
    int first_;
    int last_;
    std::vector<Kind> cards_;
};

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

std::vector<Thing> furnish(const House& house, benday::Random random, int count, int broken) {
    BENDAY_ASSERT(count <= std::ssize(house.spots));
    std::vector<ivec2> spots = house.spots;
    random.shuffle(spots);
    spots.resize(count);

    // On the floor, the boosts come first, then one of each large thing, then small ones too.
    constexpr std::array boosts{Kind::coffee_machine, Kind::treat_bag};
    Deck small(Kind::plant, Kind::laundry);
    Deck large(Kind::sofa, Kind::clock);
    constexpr int large_kinds = 6;
    std::vector<Thing> things;
    int on_floor = 0;
    for (const ivec2 spot : spots) {
        Thing thing{.at = spot};
        const int after_boosts = on_floor - static_cast<int>(boosts.size());
        if (spot.y != floor_of(spot)) {
            thing.kind = small.deal(random);
        } else if (after_boosts < 0) {
            thing.kind = boosts.at(on_floor);
        } else {
            const bool is_large = after_boosts < large_kinds || after_boosts % 3 == 2;
            thing.kind = is_large ? large.deal(random) : small.deal(random);
        }
        on_floor += spot.y == floor_of(spot) ? 1 : 0;
        things.push_back(thing);
    }

    random.shuffle(things);
    const auto machine = std::ranges::find(things, Kind::coffee_machine, &Thing::kind);
    std::rotate(things.begin(), machine, machine + 1);
    const auto bag = std::ranges::find(things, Kind::treat_bag, &Thing::kind);
    std::rotate(bag, bag + 1, things.end());
    for (int index = 0; index < broken; ++index) {
        things.at(index).work(Side::mess, full_health);
    }
    return things;
}

} // namespace oddjobs::dust_up
