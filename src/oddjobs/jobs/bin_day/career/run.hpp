#pragma once

#include "benday/play/job.hpp"
#include "oddjobs/jobs/bin_day/career/story.hpp"
#include "oddjobs/jobs/bin_day/career/unlocks.hpp"

namespace oddjobs::bin_day {

/// Sets the seed, place, difficulty, mode, twists and extras of a run's next day, by its contract.
void set_next_day(benday::Options& options, const Run& run);

/// How a level of Bin Day went.
struct DayPlayed {
    benday::Options options;
    benday::Result result;
    bool is_full_win = false;
    bool may_go_on = false;
    std::optional<RunKind> run; ///< Empty for a single day, or a shift of the endless mode.
    bool was_left_to_bots = false;
    bool has_taught = false; ///< A person has emptied a bin.
    std::string time;
};

/// What a day has brought about.
struct DayReport {
    int by_contract = 0; ///< The dollars that the contract has added to the pay, or taken off.
    int to_wallet = 0;
    std::vector<Unlock> unlocks;
    bool is_record = false; ///< Of the endless mode, or of the daily run.

    /// The run's ending, or its second chance.
    std::optional<StoryBeat> beat;
};

/// Pays for a day and keeps its records. If it was a run's next day, that run moves on or ends. A
/// day that was left to bots earns nothing, and can only be failed.
DayReport finish_day(const RunTuning& tuning, Save& save, const DayPlayed& day);

} // namespace oddjobs::bin_day
