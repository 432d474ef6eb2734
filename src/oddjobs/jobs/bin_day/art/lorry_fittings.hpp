#pragma once

#include "oddjobs/art/modelling.hpp"

namespace oddjobs::art {

/// The parts that a lorry has on days with a crusher or with sorting. All but the handle are in the
/// lorry's own axes.
struct LorryFittings {
    /// The rubbish in a full hopper, about the middle of the hopper's floor. It is 1.6 m high, and
    /// is scaled in y to show how full the hopper is.
    MeshRef heap;
    MeshRef crusher_plate;  ///< Covers the hopper's mouth. It hangs along -z from a hinge on x.
    MeshRef crusher_handle; ///< Rises 1.2 m from its pivot.
    MeshRef glass_chute;    ///< On the left flank, with its mouth at x = 1.7, y = 2.4, z = -1.
    MeshRef paper_chute;    ///< The same on the right.
};

LorryFittings make_lorry_fittings();

} // namespace oddjobs::art
