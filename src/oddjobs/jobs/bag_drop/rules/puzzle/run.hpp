#pragma once

#include "benday/core/fields.hpp"
#include "oddjobs/jobs/bag_drop/rules/hall.hpp"

#include <set>

namespace oddjobs::bag_drop {

/// One try at a puzzle: its bags ride through the hall at the model's pace, until all are aboard or
/// one goes wrong.
class Run {
public:
    /// The track must outlive it.
    Run(const Track& track, const Gates& gates);

    /// Moves on by a tick. After a failure it goes on only long enough to show it.
    void step(Events& events);

    /// See `Hall::remember_poses`.
    void remember_poses();

    bool is_won() const;
    bool has_come_to_rest() const;

    /// The first thing that went wrong.
    const std::optional<Failure>& failure() const;

    const Hall& hall() const;

    /// The tiles that a bag has been on, in order.
    const std::vector<Tile>& trail(int bag) const;

    BENDAY_FIELDS(hall_, failure_, ticks_since_failure_, trails_, moments_);

private:
    void look_for_bump();
    void jam(std::span<const Event> events);
    void look_for_circling();
    void look_for_short_flight();
    bool has_fed_all() const;

    Hall hall_;
    std::optional<Failure> failure_;
    int ticks_since_failure_ = 0;
    std::vector<std::vector<Tile>> trails_;
    std::set<std::uint64_t> moments_; ///< Since the last bag was fed.
};

} // namespace oddjobs::bag_drop
