#pragma once

#include "oddjobs/art/people.hpp"

namespace oddjobs::art {

/// What a seat wears on the truck.
Outfit parlour_outfit(int seat, const benday::Costume& costume);

/// With skin 0, an ice-cream seller in a striped jacket, an apron, a bow tie and a boater.
/// The other skins keep their fancy dress. It is small enough to fit the truck.
Figure make_parlour_figure(int seat, const benday::Costume& costume);

} // namespace oddjobs::art
