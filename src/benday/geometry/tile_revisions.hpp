#pragma once

#include "benday/geometry/vectors.hpp"

#include <cstdint>
#include <vector>

namespace benday {

/// Tracks dirty tiles. It counts the changes to each square tile of an image, so that each reader
/// can find what has changed since it last looked.
class TileRevisions {
public:
    static constexpr int tile_side = 16;

    struct Tile {
        ivec2 corner{};
        ivec2 size{};
    };

    explicit TileRevisions(ivec2 picture = {});

    void touch(ivec2 texel);

    /// Returns the tiles that have changed since `seen`, and brings `seen` up to date. A
    /// default-constructed `seen` gives every tile.
    std::vector<Tile> catch_up(TileRevisions& seen) const;

private:
    ivec2 picture_;
    int columns_;
    std::vector<std::uint32_t> revisions_;
};

} // namespace benday
