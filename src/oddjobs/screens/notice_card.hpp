#pragma once

#include "benday/app/menu.hpp"
#include "benday/ui/view.hpp"

namespace oddjobs {

using benday::Menu;

struct CardEntry {
    std::string text;
    Menu::Control control;
};

/// A large card with a title.
struct NoticeCard {
    benday::Notice notice;
    std::vector<CardEntry> entries;
    Menu* menu = nullptr; ///< Gets the entries, and the footnote if that can be pressed.
    std::vector<benday::LabelPart> hint; ///< A line of keys at its foot.
    std::string footnote;                ///< On a tab below it.
    Menu::Control footnote_control;
    float room_below = 0; ///< Kept free at the bottom of the picture.
    float stamped = 100;  ///< How many of the rows' icons have landed.
};

benday::vec2 size_of(benday::Canvas& canvas, const NoticeCard& card);

/// About the origin.
void draw_notice(benday::Canvas& canvas, const NoticeCard& card);

} // namespace oddjobs
