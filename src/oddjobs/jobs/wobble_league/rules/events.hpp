#pragma once

#include "benday/core/fields.hpp"
#include "oddjobs/jobs/wobble_league/rules/animal.hpp"

namespace oddjobs::wobble_league {

enum class Happening {
    jumped,
    landed,
    dashed,
    wound_up, ///< A swing is fully charged.
    swung,
    missed,
    ducked,  ///< `seat` has, under a swing of `other`.
    tangled, ///< With `other`, if that is anybody.
    bit,     ///< A ball, or `other`.
    threw,
    wriggled_free,
    knocked, ///< `other` has been, by `seat` or by the arena.
    flattened,
    bonked, ///< A head has hit something.
    ball_struck,
    ball_bounced,
    ball_won, ///< It has changed colour.
    splashed,
    bumped,
    plunged, ///< Into water.
    fell,    ///< `seat` has, or else a ball.
    dropped_in,
    tentacle_reared,
    tentacle_struck,
    magnet_hummed,
    crusher_warned,
    crusher_slammed,
    raft_creaked,
    train_whistled,
    clapperboard,
    trapdoors_opened,
    quaked,
    bomb_lit,
    bomb_burst,
    potato_passed, ///< To `other`.
    crowned,
    // The rest are calls, which are not pitched at random.
    found,
    door_opened,
    banked,
    goal,
    ring_out,
    ring_shrank,
    round_won,
    doubled, ///< The rest of the match counts double.
    kicked_off,
    sudden_death,
};
constexpr std::size_t happening_count = static_cast<std::size_t>(Happening::sudden_death) + 1;

/// Animals go by their numbers, which are their seats' unless they are visitors.
struct Event {
    Happening what{};
    vec3 at{};
    int seat = nobody;
    int team = nobody;
    float force = 1; ///< 1 is a dash's.
    int other = nobody;

    BENDAY_FIELDS(what, at, seat, team, force, other);
};

} // namespace oddjobs::wobble_league
