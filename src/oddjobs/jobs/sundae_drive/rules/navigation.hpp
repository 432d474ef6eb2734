#pragma once

#include "oddjobs/jobs/sundae_drive/rules/routes.hpp"
#include "oddjobs/jobs/sundae_drive/rules/state.hpp"

namespace oddjobs::sundae_drive {

/// Somewhere on the map that is worth a drive.
struct Destination {
    enum class Kind { depot, party, tower, landmark, site };

    Kind kind = Kind::site;
    const ChunkPlan* plan = nullptr; ///< It lasts until the origin moves.
    Address address;

    Stretch stretch() const;
};

/// Where it lies from the origin.
vec2 place_of(const State& state, const Destination& destination);

/// All that the crew knows of, nearest first, and one a chunk.
std::vector<Destination> destinations(const State& state);

/// Roughly how long a drive takes.
int ticks_to_drive(float metres);
int ticks_to(const State& state, const Destination& destination);

/// The lanes from the driver to a destination. They start behind the driver if that is much
/// shorter.
struct Route {
    struct Leg {
        Passage passage;
        vec2 along{}; ///< From and to, on its lane.
    };

    std::vector<Leg> legs;
    bool turns_round = false;

    float metres() const;
};

Route route_to(const State& state, const Destination& destination);

/// Where the route leads while nobody has chosen: to a tower's site, to a depot if stock is low, or
/// to the nearest crowd or party.
std::optional<Destination> suggested_destination(const State& state);

/// What the crew has chosen, or else what is suggested.
std::optional<Destination> current_destination(const State& state);

/// Opens the full map. If it is open, chooses the next destination by a `step` of 1 or -1.
void turn_map(State& state, int seat, int step);

/// Puts the map away after a while, and forgets a choice once the truck has stopped there.
void follow_route(State& state);

} // namespace oddjobs::sundae_drive
