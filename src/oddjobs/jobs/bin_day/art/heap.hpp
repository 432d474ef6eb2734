#pragma once

#include "oddjobs/art/props.hpp"

namespace oddjobs::art {

/// The great rubbish heap: one mound about the origin, whose maps show thousands of pieces. They
/// are rendered at the first call.
const Thing& heap();

/// Loose pieces that lie round the heap's foot and stick out of its sides. It has the heap's size.
extern const Prop heap_litter;

} // namespace oddjobs::art
