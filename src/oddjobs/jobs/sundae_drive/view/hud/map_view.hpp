#pragma once

#include "benday/ui/minimap.hpp"
#include "oddjobs/jobs/sundae_drive/view/hud/map_sheets.hpp"
#include "oddjobs/jobs/sundae_drive/view/hud/market_map.hpp"

namespace oddjobs::sundae_drive {

/// The streets round the driver, north up, with the way to the destination: small in a corner, or
/// in full with the market on it.
class MapView {
public:
    explicit MapView(const State& state);

    void advance(const State& state, const Step& step);

    /// Call it once a frame, before any drawing.
    const Route& plan_route(const State& state);

    /// In the top right corner, over the distance to go. Returns the room that it uses.
    benday::Rect draw(const benday::Frame& frame, const State& state);

    /// While the crew has it open. Adds its room to `taken`.
    void draw_full(const benday::Frame& frame, const State& state,
                   std::vector<benday::Rect>& taken);

    /// The market round the truck, beside a briefing.
    void draw_overview(const benday::Frame& frame, const State& state, const benday::Rect& room);

private:
    struct ChunkMesh {
        Chunk chunk{};
        MeshRef mesh;
    };

    /// About the map's top left corner.
    void draw_map(const benday::Frame& frame, const State& state, const MapFrame& map,
                  bool has_market);
    void add_streets(Scene& scene, const State& state, const MapFrame& map);

    Trail truck_;
    Trail driver_;
    std::vector<ChunkMesh> sheets_;
    float opened_ = 0; ///< From 0 to 1.

    // These point into the city, and are good for one frame.
    std::vector<Destination> places_;
    std::optional<Destination> goal_;

    Route route_;
    MeshRef route_mesh_;
    std::optional<Chunk> planned_at_;
    std::optional<Chunk> chosen_;
    int ticks_to_plan_ = 0;
};

} // namespace oddjobs::sundae_drive
