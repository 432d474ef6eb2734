#pragma once

#include "oddjobs/jobs/sundae_drive/city/chunk_plan.hpp"
#include "oddjobs/jobs/sundae_drive/city/jump.hpp"
#include "oddjobs/jobs/sundae_drive/city/props.hpp"
#include "oddjobs/jobs/sundae_drive/city/terrain.hpp"

namespace oddjobs::sundae_drive {

/// A crossing's middle lies so far from its junction's hub.
constexpr float crossing_along = 9.5f;

/// From a seafront's street to the water's edge.
constexpr float beach_edge = 22;

/// Towers stand behind the rest, away from the street.
enum class LotKind { house, shop, tower, depot, landmark };

/// Its `ground.forward` is the way that its front faces.
struct Lot {
    LotKind kind = LotKind::house;
    Footprint ground;
    int variety = 0; ///< From 0 to 999, for its looks.
};

/// All that stands in one chunk, measured from its middle.
struct Block : ChunkPlan {
    Block(const benday::EndlessRoads& roads, const ChunkPlan& plan);

    Terrain terrain;
    bool has_crossings = false;
    std::vector<Lot> lots;
    std::vector<Prop> props;
    std::vector<Jump> jumps;

    /// The lane and pavement in front of a depot or a market's dairy stall. Its `forward` is the
    /// way that lane runs.
    std::optional<Footprint> depot_bay;

    std::optional<Footprint> yard;  ///< A site's open ground, where the truck may drive.
    std::optional<Footprint> green; ///< Kept free for a party. Its `forward` faces the street.
    std::optional<Footprint> goal;  ///< Of a school. Its `forward` faces the ball.
    std::vector<vec2> haunts;       ///< Where a site's crowd stands.
    std::vector<vec2> moorings;     ///< Where boats wait by a bridge.

    /// How far a point lies from a seafront's street toward the sea. It is negative inland.
    float seaward(vec2 point) const;

    /// The nearest place at which a disc of that radius is in a street, an alley or a site.
    vec2 keep_in_bounds(vec2 point, float radius) const;
};

/// A pure function of the seed and the chunk.
Block make_block(const benday::EndlessRoads& roads, const ChunkPlan& plan);

} // namespace oddjobs::sundae_drive
