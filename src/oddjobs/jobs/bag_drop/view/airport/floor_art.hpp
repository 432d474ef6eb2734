#pragma once

#include "oddjobs/jobs/bag_drop/view/airport/airport.hpp"
#include "oddjobs/jobs/bag_drop/view/board/easel.hpp"

namespace oddjobs::bag_drop {

/// The lines between the tiles, over all of the easel's bounds.
void draw_grid(const Easel& easel, Colour floor);

/// Marks the tiles on which players may build.
void draw_open_floor(const Easel& easel, const Sheet& sheet, Colour floor);

/// What stands about in a baggage hall: pillars in the way of builders, and clutter well clear of
/// the belts.
class Clutter {
public:
    Clutter(const Sheet& sheet, const Airport& airport);

    void draw(const Easel& easel) const;

private:
    struct Prop {
        vec2 foot{};
        std::string layer;
        bool is_in_the_way = false;
    };

    Colour floor_;
    std::vector<Prop> props_;
};

} // namespace oddjobs::bag_drop
