#pragma once

#include "benday/ui/view.hpp"

namespace oddjobs {

/// The icon that tells a seat from the others without its colour.
std::string_view shape_of_seat(int seat);

/// A pill with a seat's shape and its name.
struct SeatTag {
    int seat = 0;
    std::optional<benday::Colour> fill; ///< If not the seat's own colour: its team's, say.
    float room = 0; ///< If above 0, the greatest width. A name that is too long is cut short.
    float height = 26;
};

/// The room for a tag that shows only initials.
constexpr float short_tag_room = 70;

float width_of(const benday::Frame& frame, const SeatTag& tag);
void draw_seat_tag(const benday::Frame& frame, const SeatTag& tag, benday::vec2 centre);

/// A pin with the seat's shape, whose point is at `tip`.
constexpr float seat_pin_height = 38;
void draw_seat_pin(benday::Canvas& canvas, int seat, benday::vec2 tip);
/// Only the shape and the name, in the middle of a card that has been drawn.
void letter_seat(const benday::Frame& frame, int seat, const benday::Rect& card);

} // namespace oddjobs
