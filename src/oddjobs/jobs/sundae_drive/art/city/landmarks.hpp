#pragma once

#include "oddjobs/jobs/sundae_drive/art/city/style.hpp"

namespace oddjobs::art::city {

// Each stands on a plot 18 m square, and is 28 to 45 m tall.

void add_great_tree(Sketch& sketch, const Style& style, Random& random);
void add_pagoda(Sketch& sketch, const Style& style, Random& random);
void add_lighthouse(Sketch& sketch, const Style& style, Random& random);
void add_radio_tower(Sketch& sketch, const Style& style, Random& random);
void add_windmill(Sketch& sketch, const Style& style, Random& random);
void add_big_wheel(Sketch& sketch, const Style& style, Random& random);

} // namespace oddjobs::art::city
