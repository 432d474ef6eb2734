#pragma once

#include "benday/core/tasks.hpp"
#include "oddjobs/jobs/bag_drop/solver/solver.hpp"

#include <atomic>

namespace oddjobs::bag_drop {

/// What the editor says of a sheet. With neither a fault nor a verdict, the search took too long.
struct Finding {
    std::optional<Fault> fault;
    std::optional<Verdict> verdict;
    bool is_solved_at_start = false;

    /// What goes wrong with the gates as they start, if nothing solves it.
    std::optional<Failure> failure;
};

/// Whether a solution is known.
bool is_proven(const std::optional<Finding>& finding);

/// Runs the solver off the main thread, always on the latest sheet.
class Checker {
public:
    ~Checker();

    /// Call it every frame. It never waits.
    void follow(const Sheet& sheet);

    /// Empty while it is at work.
    const std::optional<Finding>& finding() const;

private:
    std::optional<Sheet> checked_;
    std::optional<Finding> finding_;
    std::atomic<bool> is_stale_ = false;
    benday::Task<Finding> search_;
};

} // namespace oddjobs::bag_drop
