#pragma once

#include "benday/ui/canvas.hpp"

#include <span>
#include <string>

namespace benday {

/// One part of a label. Its key, icon and text are drawn in that order, and any may be empty.
struct LabelPart {
    std::string key; ///< A key's or button's name, drawn as a keycap.
    std::string icon;
    std::string text;
    float icon_tilt = 0;
    bool faint = false;
};

/// White letters with an ink outline, which can be read on any colour.
Lettering outlined(float size, float room = 0);

/// The width of the parts, side by side.
float row_width(Canvas& canvas, std::span<const LabelPart> parts);
void draw_row(Canvas& canvas, std::span<const LabelPart> parts, vec2 left_middle);

/// Draws one part. If `room` is above 0, the text is truncated to keep the part that narrow.
void draw_part(Canvas& canvas, const LabelPart& part, vec2 left_middle, float room = 0);

struct Label {
    std::vector<LabelPart> parts;
    Colour fill = rgb(0xffffff);
    float scale = 1; ///< Scales the label about the tip of its tail, for popping in.
};

/// Where a label of that size goes: above its subject if there is room, clear of the rectangles in
/// `taken` if possible, and always wholly inside `bounds`.
Rect place_label(vec2 subject, vec2 size, const Rect& bounds, std::span<const Rect> taken);

/// Draws a card whose tail points at `subject`, even if that is off the screen, and adds the card's
/// rectangle to `taken`.
void draw_label(Canvas& canvas, const Label& label, vec2 subject, std::vector<Rect>& taken);

/// Draws a thought bubble with an icon in it, over a trail of two bubbles that starts at `subject`.
void draw_thought(Canvas& canvas, std::string_view icon, vec2 subject, float scale);

/// Draws a word such as "POW!" on a jagged burst, centred on the origin.
void draw_burst(Canvas& canvas, std::string_view word, Colour colour, float letter_size);

/// Draws a row of discs centred on `centre`. The first `filled` are white, and the rest dark.
void draw_pips(Canvas& canvas, vec2 centre, int filled, int count, float diameter);

} // namespace benday
