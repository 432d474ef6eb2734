#pragma once

#include "oddjobs/art/modelling.hpp"

namespace oddjobs::art {

/// The colour of the rival's company.
constexpr Colour slush_green = rgb(0xa8ff24);

/// The rival from the waist up, about the middle of his head.
MeshRef make_mr_slush();

} // namespace oddjobs::art
