#pragma once

#include "benday/core/tasks.hpp"
#include "benday/play/job.hpp"
#include "oddjobs/jobs/bin_day/career/career.hpp"

namespace oddjobs::bin_day {

/// Where a run's unfinished day is kept. A snapshot is too large and too opaque for the save.
std::filesystem::path day_file_of(const Folders& folders, RunKind kind);

/// Keeps a day in a file as it is played, so that it carries on from there after a quit or a kill.
///
/// `benday::restore` trusts its bytes. So they are put back only if the file's checksum holds, and
/// only into a game with the same rules, tuning, options and first state as the one that they came
/// from. In any other case the day starts afresh.
class DayKeeper {
public:
    explicit DayKeeper(std::filesystem::path file);
    ~DayKeeper();

    DayKeeper(const DayKeeper&) = delete;
    DayKeeper& operator=(const DayKeeper&) = delete;

    /// Looks for the day of that seed. If it is there, the options get the seats, the season and
    /// the accidents that it began with, so that changing those is no way to start it over.
    bool find(benday::Options& options);

    /// Makes the game, as far on as it was found. Call it before `keep`, on any thread.
    std::unique_ptr<benday::Game> make_game(const benday::Job& job, const benday::Options& options);

    /// Writes the game in the background. A failure is only warned of.
    void keep(const benday::Game& game, bool has_worked);

    /// Whether a person had worked in the day that was found.
    bool had_worked() const;

    /// Waits until the file is written.
    void flush();

    /// Removes the file.
    void forget();

private:
    struct KeptDay {
        std::string level; ///< A hash of all that a snapshot must fit.
        bool has_worked = false;
        std::string snapshot;
    };

    std::filesystem::path file_;
    std::optional<KeptDay> found_;
    std::string level_;
    benday::Task<std::string> writing_; ///< It gives the cause of a failure, or nothing.
    bool has_warned_ = false;
};

} // namespace oddjobs::bin_day
