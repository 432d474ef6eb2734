#pragma once

#include "oddjobs/jobs/bin_day/level/work.hpp"
#include "oddjobs/jobs/bin_day/rules/timer.hpp"

namespace oddjobs::bin_day {

enum class TargetKind { ground, hopper, chute, mate, fire, rival };

/// Where a throw is going.
struct Target {
    TargetKind kind = TargetKind::ground;
    int index = none; ///< The seat or the fire, or the `Contents` that the chute takes.
    vec2 position{};

    BENDAY_FIELDS(kind, index, position);
};

/// The room that a bin or a bucket takes, in metres.
constexpr float load_radius = 0.5f;

enum class LoadKind { bin, skip, bucket, sofa };

enum class LoadState {
    standing,
    spilled, ///< A bin on its side. It takes longer to pick up.
    carried,
    thrown,
    going_home, ///< Emptied, and on its way from the hopper back to its spot.
    done,       ///< An emptied bin or skip at its spot, or a bucket on the truck's rack.
    delivered,  ///< It has just hit a rival, and the mode decides what comes of that.
    gone,
};

/// A ticking bin's clockwork. It starts when the bin is first picked up.
struct Fuse {
    bool is_lit = false;
    Timer burning;
    Timer hold; ///< In one pair of hands.
    int catches = 0;

    BENDAY_FIELDS(is_lit, burning, hold, catches);
};

/// How a load in the air set off.
enum class Flight {
    thrown,
    chipped,  ///< From the ground.
    snatched, ///< From the ground, by a glove on a spring.
    sliding,  ///< Along the ground, through whoever is in the way.
};

/// What a bin means to the crew's streak.
enum class Duty { not_yet, due, missed };

/// Anything that can be carried.
struct Load {
    LoadKind kind = LoadKind::bin;
    LoadState state = LoadState::standing;
    vec2 position{};
    int spot = none; ///< In the level. Buckets and what a mode brings have none.
    bool full = true;
    bool was_passed = false;
    std::array<int, 2> carriers{none, none}; ///< Only a heavy load has a second.

    Timer timer; ///< Of a flight, or of a bucket's wait before it is tidied away.
    vec2 thrown_from{};
    int thrower = none;
    Target target;
    Flight flight = Flight::thrown;
    bool is_long_throw = false;
    Contents contents = Contents::rubbish;
    vec2 axis{1, 0}; ///< The way that a heavy load's long side runs.
    Fuse fuse;
    Duty duty = Duty::not_yet;
    bool is_hidden = false;

    /// Whether it takes two.
    bool is_heavy() const {
        return kind == LoadKind::skip || kind == LoadKind::sofa;
    }

    /// Whether it lies on the ground, for someone to pick up.
    bool lies() const {
        return state == LoadState::standing || state == LoadState::spilled;
    }

    bool is_waiting_bin() const {
        return kind == LoadKind::bin && lies();
    }

    /// Whether gear or a whack can move it, as they cannot a bin that is unseen or lived in.
    bool can_be_whacked_away() const {
        return is_waiting_bin() && !is_hidden && contents != Contents::stowaway;
    }

    /// Whether it is on its way to the hopper or a chute.
    bool is_bound_for_truck() const {
        return state == LoadState::thrown &&
               (target.kind == TargetKind::hopper || target.kind == TargetKind::chute);
    }

    bool is_sorted() const {
        return contents == Contents::glass || contents == Contents::paper;
    }

    /// It must not be a bucket.
    Work work() const {
        if (kind == LoadKind::bin) {
            return Work::bin;
        }
        return kind == LoadKind::skip ? Work::skip : Work::sofa;
    }

    BENDAY_FIELDS(kind, state, position, spot, full, was_passed, carriers, timer, thrown_from,
                  thrower, target, flight, is_long_throw, contents, axis, fuse, duty, is_hidden);
};

} // namespace oddjobs::bin_day
