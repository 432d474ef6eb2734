#pragma once

#include "benday/play/job.hpp"
#include "oddjobs/jobs/bin_day/career/career.hpp"

namespace oddjobs::bin_day {

/// Sets the seed, place, difficulty, gear and story of a run's next day.
void set_next_day(benday::Options& options, const Run& run);

/// How a level of Bin Day went.
struct DayPlayed {
    benday::Options options;
    benday::Result result;
    bool is_full_win = false;
    bool may_go_on = false;
    bool is_of_run = false;
    bool was_only_watched = false;
    std::string time;
};

/// What a day brings about, besides its pay.
enum class News { new_skin, time_machine, run_failed, town_done, run_won };

/// Pays for a day and keeps its records. If it was the run's next day, the run moves on or ends.
std::vector<News> finish_day(Save& save, const DayPlayed& day);

/// Skins are earned in their order, by days done. This is how many the crew has.
int skins_earned(const Save& save);

/// The days still to do for the next skin. Empty once all are earned.
std::optional<int> days_to_next_skin(const Save& save);

} // namespace oddjobs::bin_day
