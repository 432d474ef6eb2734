#pragma once

#include "benday/roads/roadside.hpp"
#include "oddjobs/jobs/sundae_drive/city/sites.hpp"

namespace oddjobs::sundae_drive {

using benday::chunk_metres;
using benday::Footprint;
using benday::Heading;

// A street's cross-section, in metres from its middle line. Props stand between the kerb and the
// walkway. Houses and garden walls close the street at its edge, but for alleys and sites.
constexpr float lane_offset = 2.25f;
constexpr float kerb_offset = 4.5f;
constexpr float walkway_offset = 7.9f;
constexpr float street_edge = 9;

/// On the inside of a curve a front's corners come nearer to the street than its middle does.
constexpr float front_offset = street_edge + 0.6f;

/// From an alley's middle line to its walls.
constexpr float alley_edge = 3.4f;

/// A short cut from a chunk's hub to a side that has no road. It runs straight on to the next hub.
struct Alley {
    Heading side = Heading::north;
    vec2 from{};
    vec2 to{};

    Footprint ground() const;
};

/// A place on one of a chunk's streets.
struct Address {
    Heading side = Heading::north; ///< Of its arm.
    float along = 0;
    benday::Pose pose; ///< On the middle line, facing away from the hub.
};

/// What a map shows of a chunk. Points are measured from its middle.
struct ChunkPlan {
    Chunk chunk{};
    Region region;
    benday::Streets streets;
    std::vector<Alley> alleys;
    std::optional<Site> site;
    int crowd_hour = 0; ///< Of its site.

    /// Where both lanes are marked for the truck to stop. Every site has a pitch.
    std::optional<Address> pitch;

    /// The ground of the region's depot or landmark, and the street in front of it.
    std::optional<Footprint> large_lot;
    std::optional<Address> depot;
    std::optional<Address> landmark;

    /// Null if that side has none.
    const Alley* alley(Heading side) const;

    /// Whether a street or an alley leaves by that side.
    bool leads(Heading side) const;
};

/// A pure function of the seed and the chunk.
ChunkPlan plan_chunk(const benday::EndlessRoads& roads, Chunk chunk);

/// The marked bay of a pitch, in the lane on the right (1) or left (-1) of its street. Its
/// `forward` is the way that the lane runs.
Footprint pitch_bay(const Address& pitch, float side);

/// Where one chunk's middle lies from another's. Use it for chunks that are near each other, so
/// that no large number is ever a float.
vec2 offset_between(Chunk origin, Chunk chunk);

/// The chunk of a point that is measured from the middle of `origin`.
Chunk chunk_at(Chunk origin, vec2 point);

} // namespace oddjobs::sundae_drive
