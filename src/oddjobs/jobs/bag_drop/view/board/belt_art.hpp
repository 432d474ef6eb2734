#pragma once

#include "oddjobs/jobs/bag_drop/view/board/easel.hpp"

namespace oddjobs::bag_drop {

/// A sheet's belts with their rails.
class BeltArt {
public:
    explicit BeltArt(const Sheet& sheet);

    /// `steps` is how many tiles the belts have moved so far, but for those that are stalled.
    void draw(const Easel& easel, float steps, const TileSet& stalled = {}) const;

private:
    struct Run {
        vec2 low{};
        vec2 high{};
    };

    struct Marked {
        Tile tile{};
        Heading in = Heading::east;
        Heading out = Heading::east;
    };

    std::vector<Run> runs_;   ///< The middle lines of the straight stretches.
    std::vector<Tile> knees_; ///< Where a stretch starts, ends or bends.
    std::vector<Marked> marked_;
};

} // namespace oddjobs::bag_drop
