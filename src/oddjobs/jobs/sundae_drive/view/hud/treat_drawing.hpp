#pragma once

#include "benday/ui/canvas.hpp"
#include "oddjobs/jobs/sundae_drive/trade/progress.hpp"

namespace oddjobs::sundae_drive {

constexpr std::string_view counter_art = "sundae_drive/counter";

/// The middle of the lowest scoop, from the tip of its cone.
constexpr vec2 first_scoop{0, -78};

/// Draws one layer of the counter's art at a place.
void draw_counter_art(benday::Canvas& canvas, std::string_view layer, vec2 at,
                      benday::Colour colour = benday::ink_colour);

/// One scoop about a place, with the mark that tells its flavour.
void draw_scoop(benday::Canvas& canvas, const Progress& progress, int flavour, vec2 at);

/// A cone on its tip, at the origin. It is about 100 tall with one scoop, and 190 with everything.
/// `lean` is as in `Build`.
void draw_treat(benday::Canvas& canvas, const Progress& progress, const Treat& treat,
                float lean = 0);

/// An order's parts in a row about the origin, each `size` wide.
void draw_parts(benday::Canvas& canvas, const Progress& progress, const Treat& treat, float size);

std::string topping_icon(Topping topping);

} // namespace oddjobs::sundae_drive
