#pragma once

#include "oddjobs/jobs/bin_day/rules/score.hpp"
#include "oddjobs/jobs/bin_day/rules/truck.hpp"

namespace oddjobs::bin_day {

enum class Hands { empty, bin, skip, empty_bucket, water };

/// A member of the crew, as anyone can see.
struct Body {
    vec2 position{};
    vec2 velocity{};
    Hands hands = Hands::empty;
    vec2 load_position{};
    bool load_was_passed = false;
    bool is_hauling = false; ///< Holds a skip, and so does someone else.
    Doing doing = Doing::nothing;
};

Body body_of(const World& world, int seat);

/// A piece of work in the play area.
struct Seen {
    Work work = Work::bin;
    int id = 0; ///< Its spot, which tells it from the others from one moment to the next.
    vec2 position{};
    vec2 velocity{};
    int hands_wanted = 1;
    bool is_spilled = false;
};

/// All that a bot is told of the world: the play area, the HUD and the minimap.
struct Sight {
    int clock = 0;
    benday::Pose truck;
    float truck_speed = 0;
    Leg leg;
    std::optional<Fork> fork;
    bool can_halt = false;
    std::array<Standing, 3> standings;
    std::vector<Body> crew;
    std::vector<Seen> work;
    std::vector<bool> spots_left; ///< The minimap's markers, by the level's spots.

    /// Takes a look, reusing the memory of the last.
    void look(const State& state);

    /// Where the truck is by now, if it has kept going.
    benday::Pose truck_at(int now) const;

    bool still_needs(Aim aim) const;
    bool still_needs(Work kind) const;
};

} // namespace oddjobs::bin_day
