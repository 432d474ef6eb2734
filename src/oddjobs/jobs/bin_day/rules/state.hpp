#pragma once

#include "benday/core/byte_history.hpp"
#include "benday/core/clock.hpp"
#include "benday/core/fields.hpp"
#include "benday/core/history.hpp"
#include "benday/geometry/path.hpp"
#include "benday/play/event_log.hpp"
#include "benday/play/input.hpp"
#include "oddjobs/jobs/bin_day/level/perks.hpp"
#include "oddjobs/jobs/bin_day/rules/conditions.hpp"
#include "oddjobs/jobs/bin_day/rules/events.hpp"
#include "oddjobs/jobs/bin_day/rules/plan.hpp"
#include "oddjobs/jobs/bin_day/rules/worker.hpp"

#include <numeric>

namespace oddjobs::bin_day {

/// A grabber arm stretches out to a bin, swings it into the hopper, and rests.
struct Arm {
    int load = none;
    int seat = none; ///< Who sent it.
    bool has_hold = false;
    Timer stretch;
    int ready_at = 0;

    BENDAY_FIELDS(load, seat, has_hold, stretch, ready_at);
};

struct Cannon {
    int fire = none; ///< The one that it is spraying.
    int seat = none; ///< Who fired it.
    Timer spray;
    int ready_at = 0;

    BENDAY_FIELDS(fire, seat, spray, ready_at);
};

struct Truck {
    Plan plan;
    int leg = 0;     ///< In the plan's route.
    float along = 0; ///< Metres of the plan's track.
    benday::Pose pose;
    float speed = 0;
    Timer halt;
    int brake_ready_at = 0;
    Timer doubt;    ///< It stands before a wrong turn while this runs.
    Tile settled{}; ///< The last junction that it has waited at, or that the crew have steered for.

    int driver = none;
    bool is_off_track = false; ///< It is being driven, or is lining up with its lane after that.
    std::array<Arm, 2> arms;
    Cannon cannon;
    int fill = 0; ///< Bins in the hopper since it was last crushed.
    Timer crush;
    int toots_at = 0; ///< When it may next warn someone who is in its way.

    BENDAY_FIELDS(plan, leg, along, pose, speed, halt, brake_ready_at, doubt, settled, driver,
                  is_off_track, arms, cannon, fill, crush, toots_at);
};

struct Puddle {
    vec2 position{};
    float radius = 1;
    Timer drying;
    bool is_slops = false;

    BENDAY_FIELDS(position, radius, drying, is_slops);
};

/// The piggy banks' savings, on their way to the street or lying in it.
struct Coin {
    vec2 from{};
    vec2 position{};
    Timer flight;
    int dollars = 0;

    BENDAY_FIELDS(from, position, flight, dollars);
};

enum class FireState { waiting, burning, out };

constexpr int largest_fire = 3;

struct Fire {
    int spot = none;
    vec2 position{};
    FireState state = FireState::waiting;
    int size = 0; ///< The buckets that it takes.
    int grows_at = 0;
    vec2 creeps{1, 0};  ///< The way that it spreads.
    Timer smoulder;     ///< Until it spreads.
    int generation = 0; ///< A fire that another has started pays nothing, and counts for nothing.

    BENDAY_FIELDS(spot, position, state, size, grows_at, creeps, smoulder, generation);
};

enum class Mischief { hiding, prowling, tipping, winding_up, resting, reeling, fleeing, gone };

struct Raccoon {
    int spot = none;
    vec2 position{};
    vec2 velocity{};
    vec2 facing{0, 1};
    Mischief mischief = Mischief::hiding;
    Timer timer;
    int health = 0;
    int bins_tipped = 0;

    /// Whether it is out and can be whacked.
    bool is_at_large() const {
        return mischief != Mischief::hiding && mischief != Mischief::fleeing &&
               mischief != Mischief::gone;
    }

    BENDAY_FIELDS(spot, position, velocity, facing, mischief, timer, health, bins_tipped);
};

struct Tally {
    WorkCount done;
    int long_throws = 0;
    int passes = 0;
    int knock_outs = 0;
    int pay = 0;
    std::array<int, benday::most_seats> earned{}; ///< Each seat's part of the pay.
    int streak = 0;                               ///< Bins emptied since one was left behind.
    int best_streak = 0;
    std::array<int, benday::most_seats> accidents{}; ///< Those that each seat has suffered.
    std::array<int, 3> feats{}; ///< What a variant has counted, for each incentive that is its own.
    int earned_ticks = 0;       ///< Time that work has put back on the clock.

    int all_accidents() const {
        return std::reduce(accidents.begin(), accidents.end());
    }

    BENDAY_FIELDS(done, long_throws, passes, knock_outs, pay, earned, streak, best_streak,
                  accidents, feats, earned_ticks);
};

enum class Ending { not_yet, arrived, out_of_time, ran_away };

/// The part of the state that a rewind puts back.
struct World {
    int clock = 0; ///< Ticks of the level's time.
    Truck truck;
    std::vector<Worker> crew;
    std::vector<Load> loads;
    std::vector<Fire> fires;
    std::vector<Raccoon> raccoons;
    std::vector<Puddle> puddles;
    std::optional<Coin> coin;
    int savings = 0; ///< In the piggy banks.
    Conditions conditions;
    Tally tally;
    Ending ending = Ending::not_yet;

    BENDAY_FIELDS(clock, truck, crew, loads, fires, raccoons, puddles, coin, savings, conditions,
                  tally, ending);
};

/// The time machine's latest use.
struct Rewind {
    int from_clock = 0;
    int to_clock = 0;
    Timer playing; ///< In the ledger's ticks.

    BENDAY_FIELDS(from_clock, to_clock, playing);
};

/// The part of the state that only moves forward.
struct Ledger {
    int tick = 0;
    int rewinds = 0; ///< Uses of the time machine.
    bool is_rewinding = false;
    float runaway = 0; ///< From 0 to 1, as the time machine runs out of control.
    Rewind rewind;
    benday::EventLog<Event> events;

    BENDAY_FIELDS(tick, rewinds, is_rewinding, runaway, rewind, events);
};

/// How often, and for how long, the time machine keeps the past.
constexpr int past_interval_ticks = 2;
constexpr int past_span_ticks = benday::to_ticks(30);

/// As much of something's past as the time machine can go back through.
template <typename Value>
benday::History<Value> rewindable() {
    return {past_interval_ticks, past_span_ticks};
}

struct State {
    std::shared_ptr<const Level> level;
    World world;
    Ledger ledger;

    /// Recent worlds, as their bytes. It is empty without a time machine.
    benday::ByteHistory past{past_interval_ticks, past_span_ticks};

    const Tuning& tuning() const {
        return level->tuning;
    }

    const Town& town() const {
        return *level->town;
    }

    Timer timer(int ticks) const {
        return {world.clock, world.clock + ticks};
    }

    /// The clock at which time is up.
    int deadline() const {
        const int ticks = level->limit_ticks + world.tally.earned_ticks;
        return level->is_parked ? ticks : ticks + ticks * level->extra_time / 100;
    }

    /// What the crew's streak multiplies pay by.
    int pay_times() const {
        const Tuning::Streak& streak = tuning().streak;
        return std::min(1 + world.tally.streak / streak.bins_per_step, streak.most_times);
    }

    /// Logs the event, and pays for its work by the streak. The piggy banks save on top of that.
    void announce(Event event) {
        event.pay *= pay_times();
        world.savings += interest_on(*level, event.pay);
        pay_out(event);
    }

    /// Logs the event, and adds its pay to the tally as it stands.
    void pay_out(const Event& event) {
        world.tally.pay += event.pay;
        if (event.seat != none) {
            world.tally.earned[event.seat] += event.pay;
        }
        ledger.events.push_back(event);
    }

    BENDAY_FIELDS(level, world, ledger, past);
};

} // namespace oddjobs::bin_day
