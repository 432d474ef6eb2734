#pragma once

#include "benday/ui/minimap.hpp"
#include "oddjobs/jobs/bin_day/view/glimpse.hpp"

namespace oddjobs::bin_day {

/// Puts the markers for the minimap into a scene: streets, the truck's way, the work left, the goal
/// and the truck.
class MapView {
public:
    explicit MapView(const Level& level);

    /// The returned map frames the level's district, and the truck wherever it goes.
    benday::Minimap add_markers(Scene& scene, const Glimpse& glimpse);

private:
    const MeshRef& route_mesh(const State& state);

    MeshRef streets_;
    ByWork<MeshRef> work_;
    MeshRef goal_;
    MeshRef truck_;

    MeshRef route_;
    std::shared_ptr<const Plan> routed_plan_;
    int routed_leg_ = none;
};

} // namespace oddjobs::bin_day
