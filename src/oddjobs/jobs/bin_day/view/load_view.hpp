#pragma once

#include "oddjobs/jobs/bin_day/view/crew_view.hpp"

namespace oddjobs::bin_day {

/// Draws bins, skips and buckets, or the village's barrels and muck carts: standing, carried and
/// flying.
class LoadView {
public:
    LoadView();

    /// People who hold something also see a ring where their throw would land.
    void draw(Scene& scene, const Glimpse& glimpse, const CrewView& crew,
              benday::SeatSet people) const;

private:
    /// What one place keeps its rubbish in.
    struct Vessels {
        MeshRef full_bin;
        MeshRef emptied_bin;
        MeshRef spilled_bin;
        MeshRef full_skip;
        MeshRef emptied_skip;
    };

    const MeshRef& mesh_of(const Load& load, Place place) const;

    Vessels town_;
    Vessels village_;
    MeshRef full_bucket_;
    MeshRef empty_bucket_;
    std::vector<MeshRef> aiming_rings_;
};

} // namespace oddjobs::bin_day
