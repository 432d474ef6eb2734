#pragma once

#include "oddjobs/screens/context.hpp"
#include "oddjobs/screens/notice_card.hpp"
#include "oddjobs/screens/pen.hpp"
#include "oddjobs/screens/story/story.hpp"

namespace oddjobs {

/// A level's results as a comic page that fills the picture: the card on the left, and on the right
/// the story's panels over each seat's joke award. The card must have a menu.
void draw_results_comic(const benday::Frame& frame, Context& context, const LevelStory& story,
                        NoticeCard card, float seconds);

/// The buttons that save the page, and the story's best moment. They share a row.
void draw_keepsake_buttons(Pen& pen, Context& context, const LevelStory& story, const Rect& row);

} // namespace oddjobs
