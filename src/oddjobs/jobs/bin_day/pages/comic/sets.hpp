#pragma once

#include "oddjobs/art/modelling.hpp"

namespace oddjobs::bin_day {

/// What the comics are acted before: a way along x, with buildings behind it as seen from +z.
struct ComicSet {
    benday::MeshRef ground;
    benday::MeshRef scenery;
};

ComicSet make_town_set();
ComicSet make_village_set();

} // namespace oddjobs::bin_day
