#pragma once

#include "benday/core/fields.hpp"
#include "benday/roads/lane_track.hpp"
#include "oddjobs/jobs/bin_day/level/route_search.hpp"

#include <memory>

namespace oddjobs::bin_day {

/// How the truck keeps to the town's streets.
benday::LaneSettings lane_in(const Town& town);

/// The way that the truck means to go. A new plan is made whenever the crew change the way. Copies
/// share one track, and plans are equal only if one is a copy of the other.
class Plan {
public:
    /// The values from which the track is laid.
    struct Outline {
        Route route;
        benday::Pose start;

        BENDAY_FIELDS(route, start);
    };

    /// An empty plan, which can only be assigned to.
    Plan() = default;

    /// The town must outlive the plan.
    Plan(const Town& town, Outline outline);

    const Route& route() const;
    const benday::Path& track() const;

    /// For snapshots. The second lays the track again only if the outline differs.
    const Outline& state() const;
    void set_state(Outline outline);

    bool operator==(const Plan&) const = default;

private:
    struct Laid {
        Outline outline;
        benday::Path track;
    };

    const Town* town_ = nullptr;
    std::shared_ptr<const Laid> laid_;
};

} // namespace oddjobs::bin_day
