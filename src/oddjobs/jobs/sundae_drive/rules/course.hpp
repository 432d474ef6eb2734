#pragma once

#include "benday/core/fields.hpp"
#include "oddjobs/jobs/sundae_drive/city/neighbourhood.hpp"

#include <array>

namespace oddjobs::sundae_drive {

/// The lane through one chunk, measured from that chunk's middle.
struct Passage {
    Passage() = default;
    /// Each side must have a road or an alley.
    Passage(const ChunkPlan& plan, Heading entrance, Heading exit);

    Chunk chunk{};
    Heading from{};
    Heading to{};
    benday::Path lane{std::array{benday::Pose{}}};

    /// Metres along the lane, where it crosses a junction.
    std::optional<float> hub;

    BENDAY_FIELDS(chunk, from, to, lane, hub);
};

/// A place in the lanes, and the way on from there.
struct Course {
    std::vector<Passage> passages; ///< The one being driven, and then the next, once it is chosen.
    float along = 0;

    /// So many metres on, measured from the middle of `origin`. It stops at the last passage's end.
    benday::Pose ahead(Chunk origin, float metres) const;

    /// Whether the end is near enough that the next passage should be chosen.
    bool needs_more() const;

    /// Where that passage lies, and the side by which it is entered.
    Chunk next_chunk() const;
    Heading next_entrance() const;

    /// Drops the first passage, once `along` has reached its end.
    void pass_border();

    /// Brings `along` level with a point that is measured from the middle of `origin`.
    void keep_up_with(Chunk origin, vec2 point);

    /// Metres to the middle of this passage's junction, which are negative beyond it.
    std::optional<float> to_junction() const;

    BENDAY_FIELDS(passages, along);
};

/// A street's sides, other than one.
std::vector<Heading> exits_of(const benday::Streets& streets, Heading entrance);

} // namespace oddjobs::sundae_drive
