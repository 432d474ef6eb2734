#pragma once

#include "oddjobs/art/modelling.hpp"

namespace oddjobs::art {

// Full bins that are handled in a way of their own. Each is the size of an ordinary bin, and can be
// told from the others by its shape as well as its colour. `is_old` gives the village's barrel.

/// Green, and bristling with bottles.
MeshRef make_glass_bin(bool is_old);
/// White, under a stack of newspapers or scrolls.
MeshRef make_paper_bin(bool is_old);
/// Gold, and worth a trip over a hedge.
MeshRef make_prize_bin(bool is_old);
/// Red, with an alarm clock or a powder keg's fuse.
MeshRef make_ticking_bin(bool is_old);
/// What sticks out of a bin that has a raccoon or a goose in it. It rises from the origin.
MeshRef make_stowaway(bool is_old);

/// 2.4 m along x and 0.9 m along z. The village's is a lord's cushioned bench.
MeshRef make_sofa(bool is_old);

} // namespace oddjobs::art
