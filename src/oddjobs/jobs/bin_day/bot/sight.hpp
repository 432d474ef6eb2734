#pragma once

#include "oddjobs/jobs/bin_day/rules/score.hpp"
#include "oddjobs/jobs/bin_day/rules/truck.hpp"

namespace oddjobs::bin_day {

enum class Hands { empty, empty_bucket, water, bin, skip, sofa, mate };

/// Whether hands hold something that must be got rid of before anything else.
constexpr bool is_laden(Hands hands) {
    return hands >= Hands::bin;
}

/// A bot that is blind to twists shows how much they change good play.
enum class Heed { everything, all_but_twists };

/// A member of the crew, as anyone can see.
struct Body {
    vec2 position{};
    vec2 velocity{};
    Hands hands = Hands::empty;
    Load load;      ///< What it holds, unless that is nothing or a mate.
    int end = 0;    ///< Of a heavy load.
    int pocket = 0; ///< The dollars that it has earned.
    bool can_be_floored = false;
    Doing doing = Doing::nothing;
};

Body body_of(const World& world, int seat);

/// A piece of work in the play area.
struct Seen {
    Work work = Work::bin;
    int id = 0; ///< It tells it from others of its kind, from one moment to the next.
    vec2 position{};
    vec2 velocity{};
    int hands_wanted = 1;
    bool is_spilled = false;
    bool is_lit = false;
    Contents contents = Contents::rubbish;
};

/// All that a bot is told of the world: the play area, the HUD and the minimap.
struct Sight {
    int clock = 0;
    benday::Pose truck;
    float truck_speed = 0;
    Leg leg;
    std::optional<Fork> fork;
    bool can_halt = false;
    int deadline = 0;
    int hopper_room = 0; ///< In bins.
    bool is_crushing = false;
    std::optional<vec2> hot_potato; ///< A ticking bin that is in someone's hands or in the air.
    Conditions conditions;          ///< With the puddles among its zones.
    std::array<Standing, 3> standings;
    std::vector<Body> crew;
    std::vector<Seen> work;
    std::vector<bool> spots_left; ///< The minimap's markers, by the level's spots.

    /// Takes a look, reusing the memory of the last.
    void look(const State& state, Heed heed = Heed::everything);

    /// Where the truck is by now, if it has kept going.
    benday::Pose truck_at(int now) const;

    /// Null if that piece of work is not in sight.
    const Seen* find(Work kind, int id) const;

    bool still_needs(Aim aim) const;
    bool still_needs(Work kind) const;
};

} // namespace oddjobs::bin_day
