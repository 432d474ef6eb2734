#include "oddjobs/jobs/dust_up/rules/state.hpp"

#include "benday/core/clock.hpp"
#include "benday/core/text.hpp"

#include <algorithm>

namespace oddjobs::dust_up {
namespace {

using benday::Options;

constexpr int toy_count = 4;
constexpr int first_prize_ticks = benday::to_ticks(6);

std::vector<Thing> things_for(const Options& options, const State& state) {
    const Tuning& tuning = state.tuning;
    const int spread = tuning.most_things - tuning.fewest_things;
    const int count =
        tuning.fewest_things + spread * (options.difficulty - 1) / (benday::hardest_difficulty - 1);
    return furnish(state.house, state.terms, round_stream(options, "things"), count,
                   tuning.broken_percent);
}

std::vector<Alien> aliens_for(const Options& options, const House& house) {
    constexpr int elbow_room = 1100;
    std::vector<ivec2> starts = house.starts;
    round_stream(options, "starts").shuffle(starts);

    std::vector<Alien> aliens;
    std::array<int, 2> members{};
    for (int seat = 0; seat < options.seats; ++seat) {
        const Side side = Score::of(options).side_of(team_of(options, seat));
        const int earlier = members.at(index_of(side))++;
        const int x = house.ring.wrap(starts.at(index_of(side)).x - earlier * elbow_room);
        aliens.push_back({.side = side,
                          .odds = std::max(teams_of(options).odds_against(seat), 0),
                          .at = {x, 0},
                          .facing = earlier == 0 ? 1 : -1});
    }
    return aliens;
}

std::vector<Toy> toys_for(const Options& options, const House& house) {
    constexpr int aside = 700;
    std::vector<ivec2> clearings = house.clearings;
    round_stream(options, "toys").shuffle(clearings);
    std::vector<Toy> toys;
    for (const ivec2 clearing : std::span(clearings).first(toy_count)) {
        toys.push_back({.at = house.ground_under(clearing + ivec2{aside, 0})});
    }
    return toys;
}

int find_kind(const std::vector<Thing>& things, Kind kind) {
    const auto found = std::ranges::find(things, kind, &Thing::kind);
    return found == things.end() ? nothing : static_cast<int>(found - things.begin());
}

} // namespace

State::State(const Options& options, const Tuning& numbers)
    : tuning(numbers), terms(options),
      house(benday::require_name("place", options.place, house_names)),
      things(things_for(options, *this)), aliens(aliens_for(options, house)),
      pantries{{{.thing = find_kind(things, Kind::coffee_machine)},
                {.thing = find_kind(things, Kind::treat_bag)}}},
      pet{.thing = find_kind(things, Kind::pet)},
      prize{.at = house.chute, .ticks_left = first_prize_ticks}, conditions{.at = house.chute},
      parcel_random(round_stream(options, "parcels")), prize_random(round_stream(options, "prize")),
      debris_random(round_stream(options, "debris")),
      parcel_ticks(terms.has(Feature::pet_and_goodies) ? tuning.parcel_ticks : 0) {
    for (const int shaft : house.shafts) {
        lifts.push_back({.x = shaft});
    }
    while (snapper_ticks.size() < house.snappers.size()) {
        snapper_ticks.push_back(benday::to_ticks(2) + 50 * static_cast<int>(snapper_ticks.size()));
    }
    if (terms.has(Feature::tricks)) {
        toys = toys_for(options, house);
    }
}

int State::seats() const {
    return static_cast<int>(aliens.size());
}

int State::count_owned_by(Side side) const {
    return static_cast<int>(std::ranges::count(things, side, &Thing::owner));
}

int State::times(Happening what) const {
    return tally.at(static_cast<std::size_t>(what));
}

int State::speed_of(const Alien& alien) const {
    const int own =
        alien.is_alone() ? tuning.speed * tuning.lone_speed_percent / 100 : tuning.speed;
    return alien.boost_ticks > 0 ? own + tuning.speed : own;
}

int State::strength_of(const Alien& alien) {
    return 1 + (alien.boost_ticks > 0 ? 1 : 0) + (alien.is_alone() ? 1 : 0);
}

int State::drift_at(ivec2 point) const {
    constexpr int suction_reach = 11'000;
    const int gap = house.ring.gap(point.x, conditions.at.x);
    const bool is_sucked = floor_of(point) == conditions.at.y && std::abs(gap) < suction_reach;
    return conditions.drift + (is_sucked ? way_of(gap) * conditions.suction : 0);
}

void State::report(const Event& event) {
    events.push_back(event);
    ++tally.at(static_cast<std::size_t>(event.what));
}

void State::turn(int distance) {
    const auto move = [&](int& x) {
        x = house.ring.wrap(x + distance);
    };
    const auto move_all = [&](auto&& items) {
        for (auto& item : items) {
            move(item.at.x);
        }
    };
    house.turn(distance);
    move_all(things);
    move_all(aliens);
    move_all(toys);
    move_all(traps);
    move_all(floods);
    move_all(debris);
    move_all(pickups);
    move_all(whirls);
    move_all(events.kept());
    move(prize.at.x);
    move(conditions.at.x);
    for (Lift& lift : lifts) {
        move(lift.x);
    }
}

benday::Random round_stream(const Options& options, std::string_view purpose) {
    const int round = Score::of(options).rounds_played();
    return {options.seed, purpose, options.attempt.value_or(0) * rounds_in_a_match + round};
}

bool runs_out(int& ticks) {
    if (ticks == 0) {
        return false;
    }
    --ticks;
    return ticks == 0;
}

} // namespace oddjobs::dust_up
