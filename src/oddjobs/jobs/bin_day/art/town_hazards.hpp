#pragma once

#include "oddjobs/art/modelling.hpp"

namespace oddjobs::art {

/// A railway that runs along z. The street that it crosses runs along x, and is 15 m wide.
struct Railway {
    /// Rails from z = -22.5 to 22.5, with ballast beyond the street, and at each end a hill whose
    /// tunnel mouth is at 14.5 m. The hills hide all of a wagon whose middle is 18 m out.
    MeshRef line;
    MeshRef engine; ///< 5.5 m long and 2.4 m wide, like the wagons.
    std::array<MeshRef, 3> wagons;
    MeshRef post; ///< A crossing sign, with two dark lamps at y = 2.4 and x = -0.4 and 0.4.
    MeshRef lamp; ///< A lit lamp about the origin, for drawing as `Surface::glowing`.
    MeshRef boom; ///< A striped pole that runs 7 m along +z from its pivot.
};

Railway make_railway();

struct Roadworks {
    MeshRef fence;   ///< 2 m along x, 0.3 m thick and 1.1 m high, with a lamp.
    MeshRef manhole; ///< Open, with a radius of 0.9 m. Its lid and a cone lie just beside it.
    MeshRef shut_manhole;
    MeshRef sign; ///< A warning triangle on a stand.
};

Roadworks make_roadworks();

} // namespace oddjobs::art
