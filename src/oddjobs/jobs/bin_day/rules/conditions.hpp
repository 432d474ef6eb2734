#pragma once

#include "benday/geometry/footprint.hpp"

#include <optional>
#include <vector>

namespace oddjobs::bin_day {

enum class ZoneKind {
    slippery, ///< Whoever runs on it slips.
    boggy,    ///< It halves a worker's speed.
    solid,
    // What these do is up to the twist that they belong to. Bots know to beware of them.
    pit,    ///< To be walked round.
    ditch,  ///< To be leapt with a dash.
    danger, ///< To be out of before something arrives.
};

/// A rectangle with rounded corners, which is a disc if its area has no size.
struct Zone {
    ZoneKind kind = ZoneKind::slippery;
    benday::Footprint area;
    float radius = 0;
    benday::vec2 velocity{};

    bool contains(benday::vec2 point) const {
        return area.distance_to(point) <= radius;
    }

    BENDAY_FIELDS(kind, area, radius, velocity);
};

enum class Task {
    crank, ///< By `use`.
    shoo,  ///< By a whack.
    flush, ///< By a whack.
    shut,  ///< By a whack.
    push,  ///< By running along the truck's way.
    herd,  ///< By standing there.
    scout, ///< By going to look.
    field, ///< By standing there with empty hands.
    grab,  ///< By running over it.
};

/// Something that needs a pair of hands. Prompts point it out to people, and bots answer it.
struct Call {
    Task task = Task::crank;
    benday::vec2 position{};
    float urgency = 0; ///< Metres of running that it is worth over a bin that nobody needs.

    BENDAY_FIELDS(task, position, urgency);
};

/// Something other than the truck that bins can be thrown at.
struct Rival {
    benday::vec2 position{};
    bool takes_bins = false; ///< A ticking one can be thrown at it at any time.

    BENDAY_FIELDS(position, takes_bins);
};

/// How the day's mode and twists bear on the ordinary rules. They say it afresh after each tick,
/// and the next tick obeys. All of it is in plain sight, so bots may read it.
struct Conditions {
    std::vector<Zone> zones;
    std::vector<Call> calls;
    std::optional<Rival> rival;
    benday::vec2 drift{};       ///< Metres a second that the crew are blown along.
    float grip = 1;             ///< Multiplies the crew's acceleration.
    float truck_pace = 1;       ///< Multiplies the truck's speed.
    bool spoils_throws = false; ///< A bin that is thrown at the truck now will not arrive.
    bool spoils_passes = false; ///< Nor will one that is thrown to a mate.
    bool bins_slide = false;    ///< Any whack sends a bin sliding.

    BENDAY_FIELDS(zones, calls, rival, drift, grip, truck_pace, spoils_throws, spoils_passes,
                  bins_slide);
};

} // namespace oddjobs::bin_day
