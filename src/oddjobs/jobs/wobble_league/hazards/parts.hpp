#pragma once

#include "benday/core/fields.hpp"
#include "oddjobs/jobs/wobble_league/rules/animal.hpp"

#include <vector>

namespace oddjobs::wobble_league {

/// A tentacle or the magnet: it rears over its prey, and then kicks or grabs it.
struct Grabber {
    enum class Step { idling, warning, striking, carrying, sinking };

    vec3 root{};
    vec3 rest{}; ///< Where its tip idles.
    bool is_magnet = false;
    vec3 tip{};
    Step step = Step::idling;
    int ticks = 0;      ///< Since that step began.
    bool grabs = false; ///< Or else it kicks.
    int prey = nobody;  ///< An animal, or else the first ball.
    vec2 aim{};

    BENDAY_FIELDS(root, rest, is_magnet, tip, step, ticks, grabs, prey, aim);
};

/// A part of the pitch that is about to be a bad place to stand. It is marked for all to see.
struct Danger {
    Zone zone;
    int ticks = 0; ///< Until it is, or 0 while it is.
    bool is_round = false;
    bool can_be_ducked = false;

    BENDAY_FIELDS(zone, ticks, is_round, can_be_ducked);
};

/// What an arena does by itself.
struct ArenaPart {
    int arena_clock = 0; ///< Steps of play. Most hazards follow from it alone.
    std::vector<Danger> dangers;
    std::vector<Grabber> grabbers;
    std::vector<Rigids::Body> bumpers; ///< In the order of the plan's.
    std::vector<Rigids::Body> lids;    ///< Of its trapdoors.
    vec2 downhill{1, 0};               ///< The way that the raft tilts, or will next.
    vec2 turntable{0, 1};              ///< The way that it faces.

    BENDAY_FIELDS(arena_clock, dangers, grabbers, bumpers, lids, downhill, turntable);
};

} // namespace oddjobs::wobble_league
