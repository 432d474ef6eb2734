#pragma once

#include "benday/ui/minimap.hpp"
#include "benday/ui/view.hpp"
#include "oddjobs/jobs/bin_day/view/glimpse.hpp"

namespace oddjobs::bin_day {

/// Puts the markers for the minimap into a scene: streets, the truck's way, the work left, the goal
/// and the truck.
class MapView {
public:
    explicit MapView(const State& state);

    /// Eases the map toward holding the level's district and all of the truck's way.
    void advance(const State& state);

    void add_markers(Scene& scene, const Glimpse& glimpse) const;

    const benday::Minimap& map() const;

    /// The map as large as the room allows, over a key to its markers.
    void draw_with_key(const benday::Frame& frame, const benday::Rect& room) const;

private:
    void mark_bins(Scene& scene, const State& state) const;

    WorkCount demand_;
    benday::Minimap map_;
    MeshRef streets_;
    ByWork<MeshRef> work_;
    MeshRef goal_;
    MeshRef truck_;

    MeshRef route_;
    Plan routed_plan_;
    int routed_leg_ = none;
};

} // namespace oddjobs::bin_day
