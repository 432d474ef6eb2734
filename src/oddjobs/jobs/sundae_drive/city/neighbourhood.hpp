#pragma once

#include "benday/core/fields.hpp"
#include "oddjobs/jobs/sundae_drive/city/block.hpp"

#include <memory>

namespace oddjobs::sundae_drive {

/// The map reaches so many chunks from the origin, in each direction.
constexpr int map_reach = 5;

/// The 3 x 3 blocks round one chunk, and the plans of all chunks on the map. That chunk is the
/// origin: points are measured from its middle.
class Neighbourhood {
public:
    /// All that changes. The blocks follow from the seed and the origin.
    struct Saved {
        Chunk origin{};
        int loaded = 0;

        BENDAY_FIELDS(origin, loaded);
    };

    Neighbourhood(std::string_view seed, Chunk origin);

    /// Keeps the blocks that it still needs, and makes the others.
    void move_to(Chunk origin);

    const benday::EndlessRoads& roads() const;
    Chunk origin() const;

    /// Row by row.
    const std::vector<std::shared_ptr<const Block>>& blocks() const;

    /// Null beyond the nine.
    const Block* block(Chunk chunk) const;
    const Block* block_at(vec2 point) const;
    const Block& middle() const;

    /// Row by row.
    const std::vector<std::shared_ptr<const ChunkPlan>>& plans() const;

    /// Null beyond the map.
    const ChunkPlan* plan(Chunk chunk) const;

    /// How many borders lie on the shortest way to a chunk, by streets and alleys. It is large for
    /// one that cannot be reached within the map.
    int distance_to(Chunk chunk) const;

    /// Add it to a chunk's own points.
    vec2 offset_of(const ChunkPlan& plan) const;

    /// Its pose is measured from the origin. A point beyond the nine counts as on their border.
    benday::StreetPoint nearest_street(vec2 point) const;

    /// The nearest place at which a disc of that radius is in a street, an alley or a site.
    vec2 keep_in_bounds(vec2 point, float radius) const;

    /// Of the ground, with no ramps.
    float height(vec2 point) const;
    vec2 slope(vec2 point) const;

    /// How many blocks it has made in all.
    int loaded() const;

    /// For snapshots.
    Saved state() const;
    void set_state(const Saved& saved);

private:
    const Block& nearest_block(vec2 point) const;
    void measure_distances();

    benday::EndlessRoads roads_;
    Chunk origin_;
    std::vector<std::shared_ptr<const ChunkPlan>> plans_;
    std::vector<int> distances_; ///< Of each plan.
    std::vector<std::shared_ptr<const Block>> blocks_;
    int loaded_ = 0;
};

} // namespace oddjobs::sundae_drive
