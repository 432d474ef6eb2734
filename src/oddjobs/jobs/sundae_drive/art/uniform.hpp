#pragma once

#include "oddjobs/art/people.hpp"

namespace oddjobs::art {

/// What a seat wears on the truck. `skin` and `colour` are as for `dressed`.
Outfit parlour_outfit(int seat, int skin, int colour);

/// With skin 0, an ice-cream seller in a striped jacket, an apron, a bow tie and a boater.
/// The other skins keep their fancy dress. It is small enough to fit the truck.
Figure make_parlour_figure(int seat, int skin, int colour);

} // namespace oddjobs::art
