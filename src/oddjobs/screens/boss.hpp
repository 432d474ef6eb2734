#pragma once

#include "benday/ui/view.hpp"

namespace oddjobs {

/// The boss, who hands out the jobs. She is 200 units tall, with the foot of her picture on `foot`.
/// She talks for a while after `seconds` starts from 0.
void draw_boss(const benday::Frame& frame, benday::vec2 foot, float scale, float seconds);

/// A speech balloon that fills an area, with a tail that points at the speaker.
void draw_balloon(benday::Canvas& canvas, const benday::Rect& area, benday::vec2 speaker,
                  const std::string& words, float size = 22);

/// The game's name on its burst, about the origin. It is 520 units wide.
void draw_logo(const benday::Frame& frame);

} // namespace oddjobs
