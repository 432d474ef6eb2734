#pragma once

#include "oddjobs/jobs/sundae_drive/art/city/style.hpp"

namespace oddjobs::art::city {

/// Its lantern hangs toward +z.
void add_street_lamp(Sketch& sketch, const Style& style);

/// 2.4 x 1.6 m, with a bicycle or two in it.
void add_bike_rack(MeshBuilder& mesh, const Style& style, Random& random);

/// 1.7 m square, with a tree in it.
void add_planter(MeshBuilder& mesh, const Style& style, Random& random);

/// A stretch along x, from 0 to `length`, that is at most 0.6 m thick.
void add_fence(Sketch& sketch, float length, const Style& style);

/// Two poles `span` apart in x, and what the style strings between them. It hangs 7 m up or more.
void add_garland(Sketch& sketch, float span, const Style& style);

} // namespace oddjobs::art::city
