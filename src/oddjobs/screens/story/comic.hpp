#pragma once

#include "oddjobs/screens/story/story.hpp"

namespace oddjobs {

// A highlight's keys in the locale are MOMENT_ and its name for its caption, and the same with
// _WORD for its sound, _AWARD for its joke award, and _COUNT for how often it has happened.

/// Such as "Sam meets the front of a lorry."
std::string caption_of(const benday::Locale& locale, const Incident& incident,
                       const benday::SeatNames& names);

/// The title of the joke award for a feat. There is one for no feat, too.
std::string award_for(const benday::Locale& locale, const std::string& feat);

/// Such as "3 falls".
std::string feat_count(const benday::Locale& locale, const std::string& feat, int count);

/// On a burst about the origin.
void draw_incident_word(const benday::Frame& frame, const Incident& incident, float letter_size);

/// Fills an area with the middle of a picture, which keeps its proportions.
void draw_cropped(benday::Canvas& canvas, const benday::ImageRef& picture,
                  const benday::Rect& area);

/// A story's panels with their lettering. The best has a row to itself. They land one after
/// another, over the first `seconds`.
void draw_comic(const benday::Frame& frame, const LevelStory& story, const benday::Rect& area,
                float seconds);

/// A seat's name, and its joke award. `figure` is its score, or empty.
void draw_honour(const benday::Frame& frame, int seat, const Honour& honour,
                 const std::string& figure, const benday::Rect& card);

} // namespace oddjobs
