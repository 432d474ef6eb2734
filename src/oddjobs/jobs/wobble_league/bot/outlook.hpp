#pragma once

#include "oddjobs/jobs/wobble_league/rules/state.hpp"

namespace oddjobs::wobble_league {

/// How well a bot plays.
struct Knack {
    int thinking_ticks = 10; ///< Between thoughts, on average.
    int reaction_ticks = 15; ///< Until it has noticed a wind-up or a warning.
    float foresight = 0;     ///< Seconds.
    float unsteadiness = 0;  ///< Metres by which it misplaces where it is going.
    float pace = 1;
    int rest_ticks = 0; ///< Between fights, which would wear a person out if they never stopped.
    int boldness = 100; ///< The percentage of its chances to make a move that it takes.
    bool counts_dashes = false; ///< It knows when a rival's is ready again.
};

/// What a bot sees when it thinks: all that is on the screen.
struct Outlook {
    Outlook(const State& seen, int own_seat, Mind& own_mind);

    vec2 place_of(int animal) const;
    float distance_to(int animal) const;
    /// Where a body will be, as far ahead as this bot reckons.
    vec2 heading_of(Rigids::Body body) const;
    /// Where an animal will be when a blow lands in so many seconds, as far as this bot can tell.
    vec2 place_after(int animal, float seconds) const;
    /// The nearest rival that is on the pitch and will soon be there to be knocked, or nobody.
    int nearest_rival() const;
    /// The nearest ball that can be struck, or null.
    const Ball* nearest_ball() const;
    /// Whether to leave a point to a team-mate who is nearer to it and on the move.
    bool is_mate_nearer(vec2 point) const;
    /// Whether it would pick a fight that the sport does not call for.
    bool is_spoiling() const;
    bool can_dash() const;
    /// Whether there is ground at a point, and no danger that the bot has noticed.
    bool is_safe(vec2 point) const;
    /// Whether the way there has no drop in it.
    bool has_ground_to(vec2 point) const;
    /// The first danger that it has noticed at a point, or null.
    const Danger* danger_at(vec2 point) const;
    bool chances(int percent) const;

    const State& state;
    int seat;
    const Animal& self;
    Mind& mind;
    const Knack& knack;
    vec2 here;
};

} // namespace oddjobs::wobble_league
