#pragma once

#include "oddjobs/jobs/bin_day/view/crew_view.hpp"

namespace oddjobs::bin_day {

/// Draws bins, skips, sofas and buckets, or the village's barrels and muck carts: standing, carried
/// and flying.
class LoadView {
public:
    explicit LoadView(Place place);

    /// People who hold something also see a ring where their throw would land.
    void draw(Scene& scene, const Glimpse& glimpse, const CrewView& crew,
              benday::SeatSet people) const;

private:
    void draw_aims(Scene& scene, const Glimpse& glimpse, benday::SeatSet people) const;
    const MeshRef& mesh_of(const Load& load) const;

    std::vector<MeshRef> full_bins_; ///< By their `Contents`.
    MeshRef emptied_bin_;
    MeshRef spilled_bin_;
    MeshRef full_skip_;
    MeshRef emptied_skip_;
    MeshRef sofa_;
    MeshRef full_bucket_;
    MeshRef empty_bucket_;
    MeshRef warning_ring_;
    MeshRef stretched_spring_;
    std::vector<MeshRef> aiming_rings_;
};

} // namespace oddjobs::bin_day
