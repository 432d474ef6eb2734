#pragma once

#include "oddjobs/art/modelling.hpp"

namespace oddjobs::art {

enum class BinLook { full, emptied, spilled };

/// A wheelie bin about 1.3 m high.
MeshRef make_bin(BinLook look);

/// 2.2 m along x and 1.3 m along z, with a handle at each end.
MeshRef make_skip(bool full);

/// 0.6 m high.
MeshRef make_bucket(bool full);
void add_bucket(MeshBuilder& mesh, bool full);

/// About 1.6 m high, for drawing as `Surface::glowing`. It looks the same from front and back.
MeshRef make_flame();

/// That flame as it burns. `phase` is in seconds.
Thing flickering(const MeshRef& flame, vec3 at, float size, float phase);

/// A heap of boxes and bags 1.3 m wide.
MeshRef make_fire_pile(bool burnt);

} // namespace oddjobs::art
