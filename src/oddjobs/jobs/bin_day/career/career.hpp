#pragma once

#include "oddjobs/career/job_career.hpp"
#include "oddjobs/career/save.hpp"
#include "oddjobs/jobs/bin_day/level/extras.hpp"

namespace oddjobs::bin_day {

/// A run is so many days in the town, and then as many in the village.
constexpr int days_in_a_place = 5;

/// Bin Day's days in a row, as they stand between two of them.
struct Run {
    std::string seed;
    int days_done = 0; ///< The storm is not counted.
    Extras extras;

    bool is_in_village() const;
};

struct Career {
    bool is_taught = false;
    int days_done = 0; ///< Over all runs and single days.
    bool has_time_machine = false;
    bool has_village = false;
    int best_in_town = 0; ///< The hardest difficulty that was fully won.
    int best_in_village = 0;
    int best_pay = 0;
    std::optional<Run> run;
    int runs = 0; ///< That were played to their last day. The save has it at its top level.

    static constexpr std::string_view key = "bin_day";

    /// Throws a `benday::Error` that names the key.
    static Career read(const benday::Entry& entry);
    void write(benday::Report& to) const;
};

const JobCareer& job_career();

} // namespace oddjobs::bin_day
