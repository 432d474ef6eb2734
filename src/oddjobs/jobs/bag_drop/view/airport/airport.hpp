#pragma once

#include "benday/core/colour.hpp"
#include "benday/play/options.hpp"

namespace oddjobs::bag_drop {

/// The look of one chapter's airport. Its name finds its skyline, its landmark and its own prop.
struct Airport {
    std::string_view name;
    benday::Colour floor;
    benday::Colour wall;
    benday::Colour high_sky;
    benday::Colour low_sky;
    benday::Colour apron;
    bool has_clouds = true;
};

const Airport& airport_of(int chapter);

/// A level's own chapter's. For any other game the seed and the difficulty pick one.
const Airport& airport_for(const benday::Options& options);

} // namespace oddjobs::bag_drop
