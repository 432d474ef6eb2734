#pragma once

#include "benday/platform/seating.hpp"
#include "benday/play/job.hpp"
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

/// The card in the middle of an area, which it shrinks to fit. Its rows are stamped one by one.
void draw_stamped_notice(const benday::Frame& frame, NoticeCard card, const benday::Rect& area,
                         float seconds);

/// Whether one of the summary's rows is stamped at that tick of it.
bool is_stamp_due(int ticks);

/// The room that is kept for `draw_seat_strip`.
constexpr float seat_cards_height = 150;

/// A huge word on a burst, which swells in and shrinks away as `life` runs from 0 to 1.
void draw_shout(const benday::Frame& frame, const std::string& word, float life);

/// Darkens all that has been drawn.
void dim(const benday::Frame& frame, float opacity);

void draw_banner(const benday::Frame& frame, const std::string& text);
void draw_white_loading(const benday::Frame& frame);
/// A strip in which the boss hands out the job.
void draw_loading(const benday::Frame& frame, const benday::Job& job, float seconds);

} // namespace oddjobs
