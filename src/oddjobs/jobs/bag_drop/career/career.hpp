#pragma once

#include "oddjobs/career/job_career.hpp"
#include "oddjobs/career/save.hpp"
#include "oddjobs/jobs/bag_drop/board/chapters.hpp"
#include "oddjobs/jobs/bag_drop/rules/extras.hpp"

namespace oddjobs::bag_drop {

struct Career {
    std::array<int, level_names.size()> stars{}; ///< The best for each. 0 is unsolved.
    std::array<KeptLayout, level_names.size()> layouts{};
    int endless = 0; ///< Made puzzles that were solved.
    int dailies = 0;
    std::string last_daily; ///< The date of the last that was solved, as 2026-12-25.
    int best_rush = 0;      ///< The hardest difficulty that was won.
    int best_overtime = 0;  ///< The highest score.

    static constexpr std::string_view key = "bag_drop";

    /// Throws a `benday::Error` that names the key.
    static Career read(const benday::Entry& entry);
    void write(benday::Report& to) const;
};

/// The first level of Bag Drop that is not solved, or nothing once all are.
std::optional<int> next_puzzle(const Career& career);

int stars_of(const Career& career);

/// Notes a game that has ended.
void finish_shift(Save& save, const benday::Options& options, const benday::Result& result,
                  const std::string& time);

const JobCareer& job_career();

} // namespace oddjobs::bag_drop
