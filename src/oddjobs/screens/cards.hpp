#pragma once

#include "benday/platform/seating.hpp"
#include "oddjobs/screens/notice_card.hpp"

namespace oddjobs {

/// From 0, below the picture, past 1 and back to 1, in place. With less motion it is 1 at once.
float slide_in(const benday::Frame& frame, float seconds);

/// In the middle of the picture. `shown` is how far it has slid in.
void draw_notice(const benday::Frame& frame, const NoticeCard& card, float shown);

/// The card on the left, and the view's overview of its level on the right.
void draw_notice_with_overview(const benday::Frame& frame, const NoticeCard& card,
                               const benday::View& view, float shown);

/// The middle of the part of the picture that those two leave clear.
benday::vec2 gap_beside_notice(benday::Canvas& canvas, const NoticeCard& card);

/// The card on the left, whose rows are stamped one by one, and each seat's credit on the right.
void draw_summary(const benday::Frame& frame, const benday::View& view, const NoticeCard& card,
                  float seconds);

/// Whether one of the summary's rows is stamped at that tick of it.
bool is_stamp_due(int ticks);

/// The room that is kept for `draw_seat_strip`.
constexpr float seat_cards_height = 150;

/// A huge word on a burst, which swells in and shrinks away as `life` runs from 0 to 1.
void draw_shout(const benday::Frame& frame, const std::string& word, float life);

/// A number for each seat, at the left edge. The highest is marked.
void draw_tally(const benday::Frame& frame, const benday::View& view,
                const std::array<int, benday::most_seats>& counts);

/// The time that is left, in the bottom right corner.
void draw_stopwatch(const benday::Frame& frame, int ticks);

/// Darkens all that has been drawn.
void dim(const benday::Frame& frame, float opacity);

void draw_banner(const benday::Frame& frame, const std::string& text);
void draw_white_loading(const benday::Frame& frame);
void draw_loading(const benday::Frame& frame, float seconds);

} // namespace oddjobs
