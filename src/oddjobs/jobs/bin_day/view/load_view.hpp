#pragma once

#include "oddjobs/jobs/bin_day/view/crew_view.hpp"

namespace oddjobs::bin_day {

/// Draws bins, skips and buckets: standing, carried and flying.
class LoadView {
public:
    LoadView();

    /// People who hold something also see a ring where their throw would land.
    void draw(Scene& scene, const Glimpse& glimpse, const CrewView& crew,
              benday::SeatSet people) const;

private:
    const MeshRef& mesh_of(const Load& load) const;

    MeshRef full_bin_;
    MeshRef emptied_bin_;
    MeshRef spilled_bin_;
    MeshRef full_skip_;
    MeshRef emptied_skip_;
    MeshRef full_bucket_;
    MeshRef empty_bucket_;
    std::vector<MeshRef> aiming_rings_;
};

} // namespace oddjobs::bin_day
