#pragma once

#include "oddjobs/jobs/wobble_league/rules/field.hpp"
#include "oddjobs/jobs/wobble_league/rules/state.hpp"

namespace oddjobs::wobble_league {

/// What a bot means to do until it next thinks.
struct Intent {
    vec2 toward{}; ///< A point on the ground.
    bool dashes = false;
    bool swings = false;
    bool jumps = false;
};

/// What a bot sees when it thinks: all that is on the screen.
struct Outlook {
    Outlook(const State& seen, int own_seat, float lead_seconds);

    /// Where a body will be, as far ahead as this bot reckons.
    vec2 heading_of(Rigids::Body body) const;

    /// The nearest rival that can be knocked, if there is one and the bot is spoiling.
    const Animal* nearest_rival() const;

    /// Whether to leave a point to a team-mate who is nearer to it and on the move.
    bool is_mate_nearer(vec2 point) const;

    const State& state;
    int seat;
    const Animal& self;
    vec2 here;
    float foresight;
    bool is_spoiling = true; ///< For a fight.
};

/// Gets behind the ball, and strikes it toward a point.
Intent play_ball(const Outlook& outlook, const Ball& ball, vec2 aim);

// One for each sport.
Intent paint_ball_tactics(const Outlook& outlook);
Intent soccer_tactics(const Outlook& outlook);
Intent sumo_tactics(const Outlook& outlook);

/// Turns where a bot wants to go into a stick. It jumps what is in its way, and veers off if that
/// does not free it.
class Legwork {
public:
    /// `stick` is on the ground, and no longer than 1.
    void steer(const Field& field, const Animal& self, vec2 stick, benday::Controls& controls);

private:
    int stuck_ticks_ = 0;
    int veering_ticks_ = 0; ///< That are left.
};

} // namespace oddjobs::wobble_league
