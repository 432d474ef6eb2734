#pragma once

#include "benday/ui/canvas.hpp"

namespace oddjobs::bin_day {

// A comic's lettering. `shown` runs from 0 to 1 as a piece springs into place.

/// A speech balloon along the top of `room`, as near as it can get to the speaker's head.
void draw_balloon(benday::Canvas& canvas, const benday::Rect& room, benday::vec2 head,
                  const std::string& words, float shown);

/// The narrator's box, in the top left or the bottom left corner of `room`.
void draw_narration(benday::Canvas& canvas, const benday::Rect& room, bool is_at_top,
                    const std::string& words, float shown);

/// A sound word on a burst.
void draw_noise(benday::Canvas& canvas, benday::vec2 centre, const std::string& word, float shown);

} // namespace oddjobs::bin_day
