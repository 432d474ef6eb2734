#pragma once

#include "benday/core/fields.hpp"
#include "benday/paint/paint_map.hpp"
#include "oddjobs/jobs/wobble_league/pitch/pitch.hpp"
#include "oddjobs/jobs/wobble_league/rules/field.hpp"

namespace oddjobs::wobble_league {

struct Tentacle {
    enum class Doing { idling, warning, striking, carrying, sinking };

    vec3 root{};
    vec3 tip{};
    Doing doing = Doing::idling;
    int ticks = 0;      ///< For which it has done that.
    bool grabs = false; ///< Or else it kicks.
    int prey = nobody;  ///< A seat, or else the ball.
    vec2 aim{};

    BENDAY_FIELDS(root, tip, doing, ticks, grabs, prey, aim);
};

enum class Phase { play, cheering, kick_off };

/// What a match has besides its `Field`.
struct MatchPart {
    std::shared_ptr<const Pitch> pitch;
    std::vector<Rigids::Body> movers;  ///< In the order of the pitch's surfaces.
    std::vector<Rigids::Body> bumpers; ///< And of its plan.
    std::vector<Tentacle> tentacles;
    std::vector<benday::PaintMap> paint;
    int arena_clock = 0; ///< Ticks. The seed says where it starts.

    int clock = 0; ///< Ticks of play. It stops after a goal.
    Phase phase = Phase::play;
    int phase_ticks = 0; ///< That are left of one that is not play.
    std::array<int, 2> points{};
    int kicking_off = nobody; ///< The team that has conceded last.
    int winner = nobody;      ///< A team. Nobody wins a draw.

    BENDAY_FIELDS(pitch, movers, bumpers, tentacles, paint, arena_clock, clock, phase, phase_ticks,
                  points, kicking_off, winner);
};

/// A match.
struct State : Field, MatchPart {
    State(const benday::Options& options, std::shared_ptr<const Pitch> where,
          const Tuning& numbers);

    /// Where one of the pitch's surfaces is.
    benday::Stance stance_of(std::size_t surface) const;

    std::array<int, 2> score() const;

    /// Its square metres of paint, goals or ring-outs.
    int credit_of(const Animal& animal) const;

    int ticks_left() const;
    bool is_sudden_death() const;

    /// How far from the middle a sumo wrestler may stand. It closes in during sudden death.
    float rope_radius() const;

    /// Multiplies the pace of what the arena does.
    float liveliness() const;

    BENDAY_BASES(Field, MatchPart);
};

} // namespace oddjobs::wobble_league
