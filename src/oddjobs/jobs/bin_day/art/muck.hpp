#pragma once

#include "oddjobs/jobs/bin_day/art/rubbish.hpp"

namespace oddjobs::art {

/// An open barrel. `bulge` is the metres by which its staves swell.
void add_barrel(MeshBuilder& mesh, Colour wood, Colour bands, float bulge);

// The village's rubbish. Each is the size of the town's thing whose place it takes.

MeshRef make_barrel(BinLook look);
MeshRef make_muck_cart(bool full);
MeshRef make_hay_pile(bool burnt);

} // namespace oddjobs::art
