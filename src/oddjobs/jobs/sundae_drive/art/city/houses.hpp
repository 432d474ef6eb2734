#pragma once

#include "oddjobs/jobs/sundae_drive/art/city/style.hpp"

namespace oddjobs::art::city {

/// The ground that a building may fill, about the origin.
struct Plot {
    vec2 size{8, 7};
    float door_x = 0;
    bool is_shop = false;
    std::array<bool, 2> is_open{}; ///< Whether no neighbour hides its side toward -x, and +x.
};

/// Nothing of it stands more than 0.6 m beyond the plot's front.
void add_house(Sketch& sketch, const Plot& plot, const Style& style, Random& random);

void add_tower(Sketch& sketch, vec2 size, const Style& style, Random& random);

/// The ice-cream works, on a plot of 15 x 10 m, with a cone on a mast.
void add_depot(Sketch& sketch);

} // namespace oddjobs::art::city
