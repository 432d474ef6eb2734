#include "oddjobs/jobs/dust_up/rules/state.hpp"

#include "benday/core/text.hpp"

#include <algorithm>

namespace oddjobs::dust_up {
namespace {

using benday::Options;

/// Each round of a match, and each attempt at it, draws afresh.
benday::Random stream(const Options& options, std::string_view purpose) {
    const int round = Score::of(options).rounds_played();
    return {options.seed, purpose, options.attempt.value_or(0) * rounds_in_a_match + round};
}

std::vector<Thing> things_for(const Options& options, const Tuning& tuning, const House& house) {
    const int spread = tuning.most_things - tuning.fewest_things;
    const int wanted =
        tuning.fewest_things + spread * (options.difficulty - 1) / (benday::hardest_difficulty - 1);
    // A full house has an even number, so that the sides can start level.
    const int count = std::min(wanted, static_cast<int>(house.spots.size()) / 2 * 2);
    return furnish(house, stream(options, "things"), count, count * tuning.broken_percent / 100);
}

std::vector<Alien> aliens_for(const Options& options, const House& house) {
    constexpr int elbow_room = 1100;
    std::vector<ivec2> starts = house.starts;
    stream(options, "starts").shuffle(starts);

    std::vector<Alien> aliens;
    std::array<int, 2> members{};
    for (int seat = 0; seat < options.seats; ++seat) {
        const Side side = Score::of(options).side_of(team_of(options, seat));
        const int earlier = members.at(index_of(side))++;
        const int x = house.ring.wrap(starts.at(index_of(side)).x - earlier * elbow_room);
        aliens.push_back({.side = side, .at = {x, 0}, .facing = earlier == 0 ? 1 : -1});
    }
    return aliens;
}

int find_kind(const std::vector<Thing>& things, Kind kind) {
    return static_cast<int>(std::ranges::find(things, kind, &Thing::kind) - things.begin());
}

} // namespace

bool Pickup::is_for(Side side) const {
    return goody != (side == Side::tidy ? Goody::treat : Goody::coffee);
}

State::State(const Options& options, const Tuning& numbers)
    : tuning(numbers), house(benday::require_name("place", options.place, house_names)),
      things(things_for(options, tuning, house)), aliens(aliens_for(options, house)),
      pantries{{{.thing = find_kind(things, Kind::coffee_machine)},
                {.thing = find_kind(things, Kind::treat_bag)}}},
      parcel_random(stream(options, "parcels")), parcel_ticks(tuning.parcel_ticks) {
    for (const int shaft : house.shafts) {
        lifts.push_back({.x = shaft});
    }
}

int State::count_owned_by(Side side) const {
    return static_cast<int>(std::ranges::count(things, side, &Thing::owner));
}

int State::full_meter() const {
    return static_cast<int>(things.size()) * tuning.meter_ticks;
}

int State::percent_of(Side side) const {
    return winner == side ? 100 : std::min(100 * meters.at(index_of(side)) / full_meter(), 99);
}

int State::times(Happening what) const {
    return tally.at(static_cast<std::size_t>(what));
}

int State::speed_of(const Alien& alien) const {
    return alien.boost_ticks > 0 ? 2 * tuning.speed : tuning.speed;
}

int State::strength_of(const Alien& alien) {
    return alien.boost_ticks > 0 ? 2 : 1;
}

void State::report(const Event& event) {
    events.push_back(event);
    ++tally.at(static_cast<std::size_t>(event.what));
}

void State::turn(int distance) {
    const auto move_all = [&](auto&& items) {
        for (auto& item : items) {
            item.at.x = house.ring.wrap(item.at.x + distance);
        }
    };
    house.turn(distance);
    move_all(things);
    move_all(aliens);
    move_all(pickups);
    move_all(whirls);
    move_all(events.kept());
    for (Lift& lift : lifts) {
        lift.x = house.ring.wrap(lift.x + distance);
    }
}

} // namespace oddjobs::dust_up
