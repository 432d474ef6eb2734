#pragma once

#include "oddjobs/jobs/bag_drop/view/easel.hpp"

namespace oddjobs::bag_drop {

constexpr Colour floor_colour = benday::rgb(0x2b2a48);

/// The lines between the tiles, over all of the easel's bounds.
void draw_grid(const Easel& easel);

/// A sheet's belts with their rails.
class BeltArt {
public:
    explicit BeltArt(const Sheet& sheet);

    /// `steps` is how many tiles the belts have moved so far.
    void draw(const Easel& easel, float steps) const;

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
