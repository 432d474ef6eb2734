#pragma once

#include "benday/core/tasks.hpp"
#include "benday/play/job.hpp"

namespace oddjobs::bin_day {

/// Has bots prove a level off the main thread, always the latest.
class MapTrial {
public:
    struct Verdict {
        std::optional<benday::Options> proven; ///< Empty if there is no level that the bots win.
    };

    /// Call it every tick. It never waits. The job must outlive it.
    void follow(const benday::Job& job, const benday::Options& options);

    /// Empty while it is at work.
    const std::optional<Verdict>& verdict() const;

private:
    benday::Options wanted_;
    benday::Options tried_;
    std::optional<Verdict> verdict_;
    benday::Task<Verdict> trial_;
};

} // namespace oddjobs::bin_day
