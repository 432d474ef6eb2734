#pragma once

#include "oddjobs/career/contests.hpp"
#include "oddjobs/career/job_career.hpp"
#include "oddjobs/career/save.hpp"
#include "oddjobs/jobs/dust_up/house/cast.hpp"

namespace oddjobs::dust_up {

struct Career {
    int matches = 0;
    std::array<int, 2> rounds_won{}; ///< As tidy, and as mess.
    int quickest_win = 0;            ///< Of a round, in ticks. 0 is none yet.

    /// Against bots alone, by their skill.
    BySkill matches_won{};

    int ladder = 0; ///< The rivals that have been beaten. Each gives up its hat.
    Cast cast = usual_cast;

    static constexpr std::string_view key = "dust_up";

    /// Throws a `benday::Error` that names the key.
    static Career read(const benday::Entry& entry);
    void write(benday::Report& to) const;
};

/// Notes a round that has ended. Only what people win counts.
void finish_round(Save& save, const RoundPlayed& round);

const JobCareer& job_career();

} // namespace oddjobs::dust_up
