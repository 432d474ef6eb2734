#pragma once

#include "oddjobs/jobs/wobble_league/rules/field.hpp"

namespace oddjobs::wobble_league {

/// Something that a task moves or counts: a flag, a mole, a lily pad.
struct Piece {
    vec3 at{};
    vec2 facing{0, 1};
    int ticks = 0; ///< A clock, whose meaning is the task's.
    bool is_done = false;

    BENDAY_FIELDS(at, facing, ticks, is_done);
};

/// From one number of a count to the next.
constexpr int count_ticks = 45;

enum class Ruling { open, won, lost };

/// One go at a task.
struct Attempt {
    int task = 0;
    int seat = 0;  ///< Whoever took it on, and will wear the prize.
    int ticks = 0; ///< Below 0 while it is counted in.
    int done = 0;
    Ruling ruling = Ruling::open;
    int ticks_since_ruling = 0;
    benday::Pose host;
    std::vector<Piece> pieces;

    BENDAY_FIELDS(task, seat, ticks, done, ruling, ticks_since_ruling, host, pieces);
};

/// What happens at the grounds and never in a match.
enum class Occasion {
    started,
    scored,
    missed,
    won,
    lost,
    popped,  ///< Something has sprung up.
    crashed, ///< Something has come down.
    wheel_turned,
};

struct Tiding {
    Occasion what{};
    vec3 at{};

    BENDAY_FIELDS(what, at);
};

} // namespace oddjobs::wobble_league
