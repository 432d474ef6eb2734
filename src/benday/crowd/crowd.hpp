#pragma once

#include "benday/core/random.hpp"
#include "benday/crowd/ground_plan.hpp"

#include <memory>
#include <span>

namespace benday {

struct Walker {
    vec2 position{};
    vec2 velocity{};
    int ticks_here = 0; ///< Ticks since the walker last respawned.
};

/// Pedestrians who walk between places by the cheapest ground of a navmesh, and avoid each other. A
/// few fill a large town, since those left far behind respawn just out of sight. The simulation
/// differs between machines, so use it in views and never in game rules.
class Crowd {
public:
    struct Settings {
        int walkers = 20;
        std::vector<vec2> places; ///< The walkers' destinations. There must be at least one.
        float speed = 1.3f;
        float longest_stroll = 45;
        float out_of_sight = 46; ///< Metres from the focus.
    };

    /// The walkers start round `focus`. Throws `Error` if the plan gives no navigation mesh.
    Crowd(const GroundPlan& plan, Settings settings, vec2 focus, Random random);
    ~Crowd();

    /// Advances by one tick. Walkers wait rather than enter a hazard, and run sideways out of one.
    void advance(vec2 focus, std::span<const Footprint> hazards);

    /// Restores the positions of an earlier `walkers()`. The walkers then pick new destinations.
    void put_back(std::span<const Walker> earlier);

    const std::vector<Walker>& walkers() const;

    /// One convex polygon of the navigation mesh.
    struct Patch {
        std::vector<vec2> corners;
        float cost = 1;
    };

    std::vector<Patch> navmesh() const;

private:
    class Agents;
    std::unique_ptr<Agents> agents_;
};

} // namespace benday
