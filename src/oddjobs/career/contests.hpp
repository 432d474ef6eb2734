#pragma once

#include "benday/core/entry.hpp"
#include "benday/core/report.hpp"
#include "benday/play/job.hpp"

#include <array>

namespace oddjobs {

/// A count for each skill of bots.
using BySkill = std::array<int, benday::skill_names.size()>;

/// Throws a `benday::Error` that names the key.
BySkill read_by_skill(const benday::Entry& entry);
void write_by_skill(benday::Report& to, const BySkill& counts);

/// A round of a contest that has ended.
struct RoundPlayed {
    benday::Options options;
    benday::SeatSet winners;
    benday::SeatSet people;
    benday::Skill skill = benday::Skill::fair; ///< The skill of its bots.
    int ticks = 0;
    std::string time;
    std::array<int, benday::most_seats> scores{}; ///< As in `benday::Result`.
};

/// The round that a game has just ended, at this time.
RoundPlayed round_played(const benday::Game& game, benday::SeatSet people, benday::Skill skill);

} // namespace oddjobs
