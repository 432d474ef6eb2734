#pragma once

#include "oddjobs/art/modelling.hpp"

namespace oddjobs::art {

// Each is 5.5 m long, 2.4 m wide and at most 3.5 m high.

MeshRef make_steam_engine();
/// One with logs, a tanker, and one with a huge rubber duck.
std::array<MeshRef, 3> make_wagons();

} // namespace oddjobs::art
