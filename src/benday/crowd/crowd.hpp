#pragma once

#include "benday/core/random.hpp"
#include "benday/crowd/ground_plan.hpp"

#include <memory>
#include <span>

namespace benday {

struct Walker {
    vec2 position{};
    vec2 velocity{};
    int ticks_here = 0; ///< Since it was last moved to a new part of the town.
};

/// People who stroll from place to place by the cheapest ground, round each other. A few fill a
/// large town, since those left far behind are moved to just out of sight. It only decorates: its
/// moves are not the same on every machine.
class Crowd {
public:
    struct Settings {
        int walkers = 20;
        std::vector<vec2> places; ///< Where they may go. There must be some.
        float speed = 1.3f;
        float longest_stroll = 45;
        float out_of_sight = 46; ///< Metres from the focus.
    };

    /// The walkers start round `focus`. Throws `Error` if the plan gives no navigation mesh.
    Crowd(const GroundPlan& plan, Settings settings, vec2 focus, Random random);
    ~Crowd();

    /// Moves on by one tick. Walkers wait rather than enter a hazard, and hurry out of its side.
    void advance(vec2 focus, std::span<const Footprint> hazards);

    /// Puts everyone back where `walkers` once had them. They stroll on from there to new places.
    void put_back(std::span<const Walker> earlier);

    const std::vector<Walker>& walkers() const;

    /// One convex piece of the navigation mesh.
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
