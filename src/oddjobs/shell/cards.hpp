#pragma once

#include "benday/platform/seating.hpp"
#include "benday/ui/view.hpp"

namespace oddjobs {

// The shell's pictures. Each takes the seconds for which it has been showing, and slides in by
// them.

struct MenuEntries {
    std::vector<std::string> texts;
    int chosen = 0;
};

/// A large card in the middle of the picture.
struct Page {
    benday::Notice notice;
    MenuEntries menu;
    std::vector<benday::LabelPart> hint; ///< A line of keys at its foot.
    std::string footnote;                ///< On a tab below it.
    float room_below = 0;                ///< Kept free at the bottom of the picture.
};

/// From 0, below the picture, past 1 and back to 1, in place.
float slide_in(float seconds);

/// `shown` is how far it has slid in.
void draw_page(const benday::Frame& frame, const Page& page, float shown);

/// The room that `draw_seat_cards` takes.
constexpr float seat_cards_height = 190;

/// A card for each seat along the bottom, with its person's controls or else the keys that join.
void draw_seat_cards(const benday::Frame& frame, const benday::View& view, int seats,
                     std::span<const benday::LabelPart> joining, float shown);

/// A huge word on a burst, which swells in and shrinks away as `life` runs from 0 to 1.
void draw_shout(const benday::Frame& frame, const std::string& word, float life);

void draw_banner(const benday::Frame& frame, const std::string& text);
void draw_loading(const benday::Frame& frame, float seconds);

} // namespace oddjobs
