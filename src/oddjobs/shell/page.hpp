#pragma once

#include "benday/ui/view.hpp"

namespace oddjobs {

struct MenuEntries {
    std::vector<std::string> texts;
    int chosen = 0;
};

/// A large card with a title.
struct Page {
    benday::Notice notice;
    MenuEntries menu;
    std::vector<benday::LabelPart> hint; ///< A line of keys at its foot.
    std::string footnote;                ///< On a tab below it.
    float room_below = 0;                ///< Kept free at the bottom of the picture.
    float stamped = 100;                 ///< How many of the rows' icons have landed.
};

benday::vec2 size_of(benday::Canvas& canvas, const Page& page);

/// About the origin.
void draw_page(benday::Canvas& canvas, const Page& page);

} // namespace oddjobs
