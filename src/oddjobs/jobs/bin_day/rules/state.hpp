#pragma once

#include "benday/core/byte_history.hpp"
#include "benday/core/clock.hpp"
#include "benday/core/fields.hpp"
#include "benday/core/history.hpp"
#include "benday/geometry/path.hpp"
#include "benday/play/event_log.hpp"
#include "benday/play/input.hpp"
#include "oddjobs/jobs/bin_day/level/perks.hpp"
#include "oddjobs/jobs/bin_day/rules/plan.hpp"

namespace oddjobs::bin_day {

/// For a seat or an index that names nothing.
constexpr int none = -1;

/// A span of the world's clock.
struct Timer {
    int start = 0;
    int end = 0;

    bool is_running(int clock) const {
        return clock < end;
    }

    /// From 0 to 1. `clock` may lie between ticks.
    float progress(float clock) const {
        return end > start ? glm::clamp((clock - start) / (end - start), 0.0f, 1.0f) : 1;
    }

    BENDAY_FIELDS(start, end);
};

/// A grabber arm stretches out to a bin, swings it into the hopper, and rests.
struct Arm {
    int load = none;
    bool has_hold = false;
    Timer stretch;
    int ready_at = 0;

    BENDAY_FIELDS(load, has_hold, stretch, ready_at);
};

struct Cannon {
    int fire = none; ///< The one that it is spraying.
    Timer spray;
    int ready_at = 0;

    BENDAY_FIELDS(fire, spray, ready_at);
};

struct Truck {
    Plan plan;
    int leg = 0;     ///< In the plan's route.
    float along = 0; ///< Metres of the plan's track.
    benday::Pose pose;
    float speed = 0;
    Timer halt;
    int brake_ready_at = 0;

    int driver = none;
    bool is_off_track = false; ///< It is being driven, or is lining up with its lane after that.
    std::array<Arm, 2> arms;
    Cannon cannon;

    BENDAY_FIELDS(plan, leg, along, pose, speed, halt, brake_ready_at, driver, is_off_track, arms,
                  cannon);
};

enum class Doing {
    nothing,
    lifting,
    throwing,
    whacking,
    filling,
    splashing,
    helping,
    pulling,
    flinching,
    knocked_out,
    returning,
    driving
};

struct Worker {
    vec2 position{};
    vec2 velocity{};
    vec2 facing{0, 1};
    vec2 stick{}; ///< Turned into the world's axes.
    int health = 0;
    int holding = none;  ///< A load.
    int spare_pours = 0; ///< In a hose pack.

    Doing doing = Doing::nothing;
    Timer busy;
    Timer dash;
    int safe_until = 0;
    int heal_at = 0;
    int stray_ticks = 0; ///< How long the worker has been outside the play area.

    benday::Buttons held;
    benday::Buttons waiting; ///< Presses that came while the worker was busy.
    int waiting_until = 0;

    Heading pointing = Heading::north;
    int pointing_until = 0;

    /// Whether it is on its feet in the street.
    bool is_up() const {
        return doing != Doing::knocked_out && doing != Doing::returning && doing != Doing::driving;
    }

    BENDAY_FIELDS(position, velocity, facing, stick, health, holding, spare_pours, doing, busy,
                  dash, safe_until, heal_at, stray_ticks, held, waiting, waiting_until, pointing,
                  pointing_until);
};

enum class LoadKind { bin, skip, bucket };

enum class LoadState {
    standing,
    spilled, ///< A bin on its side. It takes longer to pick up.
    carried,
    thrown,
    going_home, ///< Emptied, and on its way from the hopper back to its spot.
    done,       ///< An emptied bin or skip at its spot, or a bucket on the truck's rack.
};

enum class TargetKind { ground, hopper, mate, fire };

/// Where a throw is going.
struct Target {
    TargetKind kind = TargetKind::ground;
    int index = none; ///< The seat or the fire.
    vec2 position{};

    BENDAY_FIELDS(kind, index, position);
};

/// Anything that can be carried.
struct Load {
    LoadKind kind = LoadKind::bin;
    LoadState state = LoadState::standing;
    vec2 position{};
    int spot = none; ///< In the level. Buckets have none.
    bool full = true;
    bool was_passed = false;
    std::array<int, 2> carriers{none, none}; ///< Only a skip has a second.

    Timer timer; ///< Of a flight, or of a bucket's wait before it is tidied away.
    vec2 thrown_from{};
    int thrower = none;
    Target target;
    bool is_long_throw = false;

    BENDAY_FIELDS(kind, state, position, spot, full, was_passed, carriers, timer, thrown_from,
                  thrower, target, is_long_throw);
};

enum class FireState { waiting, burning, out };

constexpr int largest_fire = 3;

struct Fire {
    int spot = 0;
    vec2 position{};
    FireState state = FireState::waiting;
    int size = 0; ///< The buckets that it takes.
    int grows_at = 0;

    BENDAY_FIELDS(spot, position, state, size, grows_at);
};

enum class Mischief { hiding, prowling, tipping, winding_up, resting, reeling, fleeing, gone };

struct Raccoon {
    int spot = 0;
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

    BENDAY_FIELDS(done, long_throws, passes, knock_outs, pay, earned);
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
    Tally tally;
    Ending ending = Ending::not_yet;

    BENDAY_FIELDS(clock, truck, crew, loads, fires, raccoons, tally, ending);
};

enum class Happening {
    picked_up,
    thrown,
    caught,
    emptied,
    long_throw,
    spilled,
    filled,
    splashed,
    fire_broke_out,
    fire_grew,
    fire_out,
    raccoon_appeared,
    swung,
    whacked,
    raccoon_fled,
    bitten,
    burnt,
    knocked_out,
    got_up,
    helped_up,
    dashed,
    brought_back,
    way_changed,
    halted,
    grabbed,
    cannon_fired,
    honked,
    climbed_in,
    climbed_out,
    rewind_began,
    rewind_ended,
    piece_blew_off,
    ran_away,
};

/// Something for the view to show. Rules never read events.
struct Event {
    Happening what = Happening::picked_up;
    vec2 position{};
    int seat = none;
    int pay = 0;

    BENDAY_FIELDS(what, position, seat, pay);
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

    /// Logs the event, and adds its pay to the tally.
    void announce(Event event) {
        event.pay = with_interest(*level, event.pay);
        world.tally.pay += event.pay;
        if (event.seat != none) {
            world.tally.earned[event.seat] += event.pay;
        }
        ledger.events.push_back(event);
    }

    BENDAY_FIELDS(level, world, ledger, past);
};

} // namespace oddjobs::bin_day
