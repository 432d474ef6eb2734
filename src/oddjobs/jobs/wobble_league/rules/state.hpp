#pragma once

#include "benday/core/fields.hpp"
#include "oddjobs/jobs/wobble_league/bot/mind.hpp"
#include "oddjobs/jobs/wobble_league/hazards/parts.hpp"
#include "oddjobs/jobs/wobble_league/pitch/pitch.hpp"
#include "oddjobs/jobs/wobble_league/rules/field.hpp"
#include "oddjobs/jobs/wobble_league/sports/parts.hpp"

#include <memory>

namespace oddjobs::wobble_league {

/// After a goal or a round, play stops for cheers, and then everybody waits on their marks.
enum class Phase { play, cheering, kick_off };

using Points = std::array<int, benday::most_seats>;

/// The clock and the score.
struct MatchPart {
    std::shared_ptr<const Pitch> pitch;
    int clock = 0; ///< Steps of play.
    Phase phase = Phase::play;
    int phase_ticks = 0;      ///< That are left of one that is not play.
    Points points{};          ///< Each team's.
    int kicking_off = nobody; ///< The team that has conceded last.
    int winner = nobody;      ///< A team. Nobody wins a draw.
    std::vector<Mind> visitors;

    BENDAY_FIELDS(pitch, clock, phase, phase_ticks, points, kicking_off, winner, visitors);
};

/// A match.
struct State : Field, MatchPart, ArenaPart, SportPart {
    State(const benday::Options& options, std::shared_ptr<const Pitch> where,
          const Tuning& numbers);

    const Plan& plan() const;
    /// The team with more points than any other, or nobody.
    int leader() const;
    /// A team's points, less those of the best other.
    int lead_of(int team) const;
    int ticks_left() const;
    bool is_sudden_death() const;
    /// Multiplies how often the arena's hazards come.
    float liveliness() const;

    BENDAY_BASES(Field, MatchPart, ArenaPart, SportPart);
};

} // namespace oddjobs::wobble_league
