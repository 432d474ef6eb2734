#pragma once

#include "oddjobs/art/stand_ins.hpp"

namespace oddjobs::art {

/// A saloon, an estate, a van, a pickup or a taxi, 4.2 m long and 1.9 m wide about the origin.
extern const Replaceable<Random&> add_car;

} // namespace oddjobs::art
