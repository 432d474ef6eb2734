#pragma once

#include "benday/ui/minimap.hpp"
#include "benday/ui/view.hpp"
#include "oddjobs/jobs/sundae_drive/view/map_sheets.hpp"

namespace oddjobs::sundae_drive {

/// The streets round the driver, north up, with depots, landmarks and the way to the next goal.
class MapView {
public:
    explicit MapView(const State& state);

    void advance(const State& state, const Step& step);
    void react(const State& state, const Event& event);

    /// Adds the streets that the maps of this frame will show.
    void add_streets(Scene& scene, const State& state, float blend, bool is_overview);

    /// In the top right corner, over the distance to the goal. Returns the room that it uses.
    benday::Rect draw(const benday::Frame& frame, const State& state) const;

    void draw_with_key(const benday::Frame& frame, const State& state,
                       const benday::Rect& room) const;

private:
    const MapLayer& sheet_of(const State& state, Chunk chunk);
    Colour tint_of(const State& state, RegionId region) const;
    void plan_route(const State& state);
    void draw_map(const benday::Frame& frame, const State& state, const benday::Minimap& map) const;

    Trail truck_;
    Trail driver_;
    std::vector<MapLayer> sheets_;

    std::optional<Goal> goal_;
    MeshRef route_;
    Chunk route_origin_{};
    int ticks_to_plan_ = 0;

    RegionId found_{}; ///< The region that was found last.
    int ticks_to_glow_ = 0;
};

} // namespace oddjobs::sundae_drive
