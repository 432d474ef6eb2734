#pragma once

#include "benday/geometry/vectors.hpp"

#include <cstdint>
#include <vector>

namespace benday {

/// Counts the changes to each square tile of a picture, so that those who copy the picture can each
/// find what has changed since they last looked.
class TileRevisions {
public:
    static constexpr int tile_side = 16;

    struct Tile {
        ivec2 corner{};
        ivec2 size{};
    };

    explicit TileRevisions(ivec2 picture = {});

    void touch(ivec2 texel);

    /// The tiles in which `seen` differs from this, which it then becomes. It may start empty.
    std::vector<Tile> catch_up(TileRevisions& seen) const;

private:
    ivec2 picture_;
    int columns_;
    std::vector<std::uint32_t> revisions_;
};

} // namespace benday
