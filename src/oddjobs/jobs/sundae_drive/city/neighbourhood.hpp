#pragma once

#include "benday/core/fields.hpp"
#include "oddjobs/jobs/sundae_drive/city/block.hpp"

#include <memory>

namespace oddjobs::sundae_drive {

/// The 3 x 3 blocks round one chunk, which is the origin: points are measured from its middle.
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

    /// Add it to a block's own points.
    vec2 offset_of(const Block& block) const;

    /// Its pose is measured from the origin. A point beyond the nine counts as on their border.
    benday::StreetPoint nearest_street(vec2 point) const;

    /// The nearest place at which a disc of that radius is within the street's edges.
    vec2 keep_in_street(vec2 point, float radius) const;

    /// How many blocks it has made in all.
    int loaded() const;

    /// For snapshots.
    Saved state() const;
    void set_state(const Saved& saved);

private:
    benday::EndlessRoads roads_;
    Chunk origin_;
    std::vector<std::shared_ptr<const Block>> blocks_;
    int loaded_ = 0;
};

} // namespace oddjobs::sundae_drive
