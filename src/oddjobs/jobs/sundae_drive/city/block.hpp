#pragma once

#include "benday/roads/roadside.hpp"
#include "oddjobs/jobs/sundae_drive/city/region.hpp"

#include <optional>

namespace oddjobs::sundae_drive {

using benday::chunk_metres;
using benday::Footprint;

// A street's cross-section, in metres from its middle line. Props stand between the kerb and the
// walkway. Houses and garden walls close the street at its edge, and nothing that moves gets past.
constexpr float lane_offset = 2.25f;
constexpr float kerb_offset = 4.5f;
constexpr float walkway_offset = 7.9f;
constexpr float street_edge = 9;

/// A crossing's middle lies so far from its junction's hub.
constexpr float crossing_along = 9.5f;

enum class PropKind { postbox, bike_rack, hydrant, lamp, sign, bench, parked_car, planter };

/// Its `ground.forward` faces the street, so a parked car lies across that.
struct Prop {
    PropKind kind = PropKind::lamp;
    Footprint ground;
    int variety = 0; ///< From 0 to 999, for its looks.

    bool topples() const;
};

/// Towers stand behind the rest, away from the street.
enum class LotKind { house, shop, tower, depot, landmark };

/// Its `ground.forward` is the way that its front faces.
struct Lot {
    LotKind kind = LotKind::house;
    Footprint ground;
    int variety = 0;
};

/// All that stands in one chunk, measured from its middle.
struct Block {
    Chunk chunk{};
    Region region;
    benday::Streets streets;
    bool has_crossings = false;
    std::vector<Lot> lots;
    std::vector<Prop> props;

    /// The lane and pavement in front of a depot. Its `forward` is the way that lane runs.
    std::optional<Footprint> depot_bay;

    /// On the street, in front of a landmark.
    std::optional<vec2> viewpoint;
};

/// A pure function of the seed and the chunk.
Block make_block(const benday::EndlessRoads& roads, Chunk chunk);

/// Where one chunk's middle lies from another's. Use it for chunks that are near each other, so
/// that no large number is ever a float.
vec2 offset_between(Chunk origin, Chunk chunk);

/// The chunk of a point that is measured from the middle of `origin`.
Chunk chunk_at(Chunk origin, vec2 point);

} // namespace oddjobs::sundae_drive
