#pragma once

#include "benday/ui/view.hpp"
#include "oddjobs/film/script.hpp"

namespace oddjobs::film {

/// The KEY of a text that is only `{KEY}`.
std::optional<std::string> key_in(const std::string& text);

/// Those that show at that moment of their shot, on a picture that fills `area`. `{KEY}` alone
/// stands for a text of the game's.
void draw_captions(const benday::Frame& frame, const benday::Rect& area,
                   std::span<const Caption> captions, float seconds);

} // namespace oddjobs::film
