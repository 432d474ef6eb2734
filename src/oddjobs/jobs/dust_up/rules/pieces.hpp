#pragma once

#include "oddjobs/jobs/dust_up/rules/alien.hpp"

namespace oddjobs::dust_up {

// What a round holds besides its aliens and its things.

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
    bool is_for(Side side) const {
        return goody != (side == Side::tidy ? Goody::treat : Goody::coffee);
    }

    Goody goody = Goody::coffee;
    ivec2 at{};
    int age = 0; ///< In ticks.

    BENDAY_FIELDS(goody, at, age);
};

/// The coffee machine or the treat bag.
struct Pantry {
    int thing = nothing;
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

/// Something small to pick up and throw.
struct Toy {
    bool is_lying() const {
        return holder == nothing && velocity == ivec2{};
    }

    ivec2 at{};
    ivec2 velocity{};
    int holder = nothing;
    int thrower = nothing; ///< Until it has hit something.

    BENDAY_FIELDS(at, velocity, holder, thrower);
};

/// Slime or a wet floor, as its seat's side has it.
struct Trap {
    int seat = 0;
    ivec2 at{};

    BENDAY_FIELDS(seat, at);
};

/// Who works on a thing, and how the work came to it.
struct Worker {
    Side side = Side::mess;
    int seat = nothing; ///< The pet has none.
    int direction = 1;  ///< The way that a tall thing would fall.
    int links = 0;      ///< The things that fell or burst before this one, in its chain.

    BENDAY_FIELDS(side, seat, direction, links);
};

/// A wrecked thing that is about to topple or to flood.
struct Collapse {
    int thing = 0;
    Worker worker;
    int ticks_left = 0;

    BENDAY_FIELDS(thing, worker, ticks_left);
};

/// Water that runs both ways along a floor.
struct Flood {
    ivec2 at{};
    Worker worker;
    int reach = 0;

    BENDAY_FIELDS(at, worker, reach);
};

struct Debris {
    ivec2 at{};
    bool is_wet = false;
    int age = 0; ///< In ticks.

    BENDAY_FIELDS(at, is_wet, age);
};

struct Pet {
    int thing = nothing;
    int direction = 1;
    int rest_ticks = 0;

    BENDAY_FIELDS(thing, direction, rest_ticks);
};

/// The golden gnome. Its spot is marked, it lands, and a side that wins it keeps it until it moves.
struct Prize {
    enum class Phase { away, marked, open, won };

    bool is_contested() const {
        return phase == Phase::marked || phase == Phase::open;
    }

    Side leaning() const {
        return claim > 0 ? Side::tidy : Side::mess;
    }

    Phase phase = Phase::away;
    ivec2 at{};
    int ticks_left = 0; ///< Until its next spot is marked.
    int claim = 0;      ///< In ticks: up for the tidy side, and down for the mess.

    BENDAY_FIELDS(phase, at, ticks_left, claim);
};

enum class Twist { none, gravity_off, lights_out, airlock, spin, inspector };

constexpr std::array<std::string_view, 6> twist_names{"none",    "gravity-off", "lights-out",
                                                      "airlock", "spin",        "inspector"};

/// How far an alien sees in the dark.
constexpr int torch_reach = 3200;

/// How far the inspector sees, to either side and on both floors.
constexpr int inspector_reach = 2 * cell_width;

/// What the round's twist is doing. It comes in spells, each after a warning.
struct Conditions {
    enum class Phase { calm, warning, spell };

    bool is_under(Twist which) const {
        return twist == which && phase == Phase::spell;
    }

    Twist twist = Twist::none;
    Phase phase = Phase::calm;
    int ticks_left = 0; ///< Of the phase.
    ivec2 at{};         ///< Of the airlock or the inspector.
    int direction = 1;  ///< Of the spin or the inspector.

    // What the rules and the bots go by.
    bool is_weightless = false;
    bool is_dark = false;
    int drift = 0;             ///< Along the ring, in a tick.
    int suction = 0;           ///< Toward `at`, in a tick.
    bool is_inspected = false; ///< Things near to `at` count more.

    BENDAY_FIELDS(twist, phase, ticks_left, at, direction, is_weightless, is_dark, drift, suction,
                  is_inspected);
};

} // namespace oddjobs::dust_up
