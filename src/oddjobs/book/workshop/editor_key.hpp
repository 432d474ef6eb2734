#pragma once

#include "benday/app/menu.hpp"

namespace oddjobs {

using benday::Menu;

/// Draws a blank button for an editor to put a picture or a word on, and lists it in the menu.
void draw_key(benday::Canvas& canvas, Menu& menu, const benday::Rect& area, benday::Colour fill,
              Menu::Control control);

} // namespace oddjobs
