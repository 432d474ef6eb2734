#pragma once

#include "benday/ui/canvas.hpp"
#include "benday/ui/locale.hpp"
#include "oddjobs/jobs/sundae_drive/trade/progress.hpp"

namespace oddjobs::sundae_drive {

/// The players' own name for it, or else the locale's.
std::string flavour_name(const benday::Locale& locale, const Progress& progress, int flavour);

std::string region_name(const benday::Locale& locale, const Region& region);
std::string landmark_name(const benday::Locale& locale, Quarter quarter);
std::string livery_name(const benday::Locale& locale, int livery);
std::string order_text(const benday::Locale& locale, const Progress& progress, const Order& order);

/// A star once it is done.
std::string order_icon(const Order& order);

/// A cone with one scoop, `size` high.
void draw_cone(benday::Canvas& canvas, vec2 centre, float size, benday::Colour colour);

} // namespace oddjobs::sundae_drive
