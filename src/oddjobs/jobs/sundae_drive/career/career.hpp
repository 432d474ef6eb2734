#pragma once

#include "oddjobs/career/job_career.hpp"
#include "oddjobs/career/save.hpp"
#include "oddjobs/jobs/sundae_drive/trade/progress.hpp"

namespace oddjobs::sundae_drive {

/// Takings in the daily race.
struct RaceRecords {
    int best = 0;
    int wins = 0;
    std::string last_day; ///< The date of the last that was run, as 2026-12-25.
    int best_that_day = 0;

    void enter(const std::string& day, int takings, bool is_won);
};

/// The ice-cream truck has a till of its own.
struct Career {
    std::string seed; ///< Of its city. Empty before the first drive.
    Progress progress;
    RaceRecords races;

    static constexpr std::string_view key = "sundae_drive";

    /// Throws a `benday::Error` that names the key.
    static Career read(const benday::Entry& entry);
    void write(benday::Report& to) const;
};

constexpr std::string_view paints_rack = "paints";

/// Sets the seed and the progress with which Sundae Drive carries on, until the day ends.
void set_next_drive(benday::Options& options, const Career& career);

/// Enters what a drive has changed since its progress was `before`. `onward` is what the game gives
/// as its next level. What another program has changed in the save meanwhile stays, and counts add
/// up.
void keep_drive(Save& save, const Progress& before, const benday::Options& onward,
                const std::string& time);

/// The truck, its till and its flavours move there. The map of the old city is lost.
void move_to_city(Career& career, std::string seed);

const JobCareer& job_career();

} // namespace oddjobs::sundae_drive
