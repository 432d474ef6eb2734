#pragma once

#include "benday/core/fields.hpp"
#include "benday/play/event_log.hpp"
#include "oddjobs/jobs/dust_up/house/things.hpp"
#include "oddjobs/jobs/dust_up/rules/tuning.hpp"

namespace oddjobs::dust_up {

constexpr int alien_height = 1000;
constexpr int nothing = -1; ///< In place of an index.

struct Alien {
    Side side = Side::tidy;
    ivec2 at{}; ///< Its feet.
    ivec2 velocity{};
    int facing = 1;
    bool is_standing = true;
    int lift = nothing; ///< That it rides in.

    benday::Buttons held;
    int jump_wish_ticks = 0; ///< For which a press is still remembered.
    int work_wish_ticks = 0;
    int late_jump_ticks = 0;
    int swing_ticks = 0; ///< Left of a swing.
    int target = nothing;

    int boost_ticks = 0;
    int dizzy_ticks = 0;
    int guarded_ticks = 0; ///< In which it cannot be made dizzy again.
    int bubbles = 0;
    int finished = 0; ///< Things that it has won for its side.

    BENDAY_FIELDS(side, at, velocity, facing, is_standing, lift, held, jump_wish_ticks,
                  work_wish_ticks, late_jump_ticks, swing_ticks, target, boost_ticks, dizzy_ticks,
                  guarded_ticks, bubbles, finished);
};

struct Lift {
    int x = 0;
    int height = 0;
    int goal = 0;

    BENDAY_FIELDS(x, height, goal);
};

/// Coffee is only for the tidy side, and treats only for the mess side.
enum class Goody { coffee, treat, whirl, bubbles };

constexpr std::array<std::string_view, 4> goody_names{"coffee", "treat", "whirl", "bubbles"};

struct Pickup {
    bool is_for(Side side) const;

    Goody goody = Goody::coffee;
    ivec2 at{};
    int age = 0; ///< In ticks.

    BENDAY_FIELDS(goody, at, age);
};

/// The coffee machine or the treat bag.
struct Pantry {
    int thing = 0;
    bool is_stocked = true; ///< False from a cup or a treat coming out until the refill.
    int making_ticks = 0;   ///< Since brewing or spilling began.
    int refill_ticks = 0;

    BENDAY_FIELDS(thing, is_stocked, making_ticks, refill_ticks);
};

/// Runs along a floor, and finishes all that it passes for its seat.
struct Whirl {
    int seat = 0;
    ivec2 at{};
    int direction = 1;
    int ticks_left = 0;

    BENDAY_FIELDS(seat, at, direction, ticks_left);
};

enum class Happening {
    jumped,
    landed,
    sprang,
    bounced, ///< Off a rival's head.
    swung,
    damaged,
    broke,
    mended,
    cleaned,
    lift_left,
    lift_arrived,
    began_brewing,
    goody_came,
    boosted,
    boost_ended,
    whirled,
    took_bubbles,
    bubbled,
    bubble_burst,
    rode, ///< The lift.
    crossed_seam
};

constexpr std::size_t happening_count = static_cast<std::size_t>(Happening::crossed_seam) + 1;

struct Event {
    Happening what = Happening::jumped;
    ivec2 at{};
    int seat = nothing;
    int thing = nothing;

    BENDAY_FIELDS(what, at, seat, thing);
};

/// One round.
struct State {
    /// Options with no attempt give the first.
    State(const benday::Options& options, const Tuning& numbers);

    int count_owned_by(Side side) const;
    int full_meter() const;
    int percent_of(Side side) const; ///< Of its meter. Only the winner's is 100.
    int times(Happening what) const;

    /// With any boost. Nothing stores them, so a boost leaves no trace.
    int speed_of(const Alien& alien) const;
    static int strength_of(const Alien& alien);

    void report(const Event& event);

    /// Moves the house, and all that is in it, round the ring.
    void turn(int distance);

    Tuning tuning;
    House house;
    std::vector<Thing> things;
    std::vector<Alien> aliens;
    std::vector<Lift> lifts;
    std::vector<Pickup> pickups;
    std::vector<Whirl> whirls;
    std::array<Pantry, 2> pantries; ///< By side.
    benday::Random parcel_random;
    int parcel_ticks = 0; ///< Until the next. It stands at 0 while one lies untaken.

    int tick = 0;
    std::array<int, 2> meters{}; ///< By side. Each tick adds the things that the side owns.
    std::optional<Side> winner;
    benday::EventLog<Event> events;
    std::array<int, happening_count> tally{};

    BENDAY_FIELDS(tuning, house, things, aliens, lifts, pickups, whirls, pantries, parcel_random,
                  parcel_ticks, tick, meters, winner, events, tally);
};

} // namespace oddjobs::dust_up
