#pragma once

#include "benday/play/event_log.hpp"
#include "oddjobs/jobs/dust_up/house/things.hpp"
#include "oddjobs/jobs/dust_up/rules/events.hpp"
#include "oddjobs/jobs/dust_up/rules/pieces.hpp"
#include "oddjobs/jobs/dust_up/rules/tuning.hpp"

namespace oddjobs::dust_up {

/// One round.
struct State {
    /// Options with no attempt give the first.
    State(const benday::Options& options, const Tuning& numbers);

    int seats() const;
    int count_owned_by(Side side) const;
    int times(Happening what) const;

    /// With any boost and handicap. Nothing stores them, so a boost leaves no trace.
    int speed_of(const Alien& alien) const;
    static int strength_of(const Alien& alien);

    /// How far the twist carries what is loose there, in a tick.
    int drift_at(ivec2 point) const;

    void report(const Event& event);

    /// Moves the house, and all that is in it, round the ring.
    void turn(int distance);

    Tuning tuning;
    Terms terms;
    House house;
    std::vector<Thing> things;
    std::vector<Alien> aliens;
    std::vector<Lift> lifts;
    std::vector<Toy> toys;
    std::vector<Trap> traps;
    std::vector<Collapse> collapses;
    std::vector<Flood> floods;
    std::vector<Debris> debris;
    std::vector<Pickup> pickups;
    std::vector<Whirl> whirls;
    std::vector<int> snapper_ticks; ///< For each of the house's snappers, until it snaps.
    std::array<Pantry, 2> pantries; ///< By side.
    Pet pet;
    Prize prize;
    Conditions conditions;
    benday::Random parcel_random;
    benday::Random prize_random;
    benday::Random debris_random;
    int parcel_ticks = 0; ///< Until the next. It stands at 0 while one lies untaken.

    int tick = 0;
    std::array<int, 2> meters{}; ///< By side. Each tick adds the side's income.
    bool is_last_stretch = false;
    int whole_house_ticks = 0; ///< For which one side has held every thing.
    int longest_chain = 0;     ///< In things.
    int emptied = 0;           ///< The heaps that have gone down the chute.
    std::optional<Side> winner;
    benday::EventLog<Event> events;
    std::array<int, happening_count> tally{};

    BENDAY_FIELDS(tuning, terms, house, things, aliens, lifts, toys, traps, collapses, floods,
                  debris, pickups, whirls, snapper_ticks, pantries, pet, prize, conditions,
                  parcel_random, prize_random, debris_random, parcel_ticks, tick, meters,
                  is_last_stretch, whole_house_ticks, longest_chain, emptied, winner, events,
                  tally);
};

/// Each round of a match, and each attempt at it, draws afresh.
benday::Random round_stream(const benday::Options& options, std::string_view purpose);

/// Counts a timer down. Returns whether this tick was its last.
bool runs_out(int& ticks);

/// -1 or 1.
constexpr int way_of(int gap) {
    return gap < 0 ? -1 : 1;
}

} // namespace oddjobs::dust_up
