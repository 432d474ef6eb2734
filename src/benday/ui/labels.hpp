#pragma once

#include "benday/ui/canvas.hpp"

#include <span>
#include <string>

namespace benday {

/// One part of a label. Whichever of key, icon and text it has stand in that order.
struct LabelPart {
    std::string key; ///< A key's or button's name, drawn as a cap.
    std::string icon;
    std::string text;
    float icon_tilt = 0;
    bool faint = false;
};

/// White letters in an ink line, which can be read on any colour.
Lettering outlined(float size, float room = 0);

/// The room that parts take side by side.
float row_width(Canvas& canvas, std::span<const LabelPart> parts);
void draw_row(Canvas& canvas, std::span<const LabelPart> parts, vec2 left_middle);

/// One part, whose text is cut if it would take more than `room` in all.
void draw_part(Canvas& canvas, const LabelPart& part, vec2 left_middle, float room = 0);

struct Label {
    std::vector<LabelPart> parts;
    Colour fill = rgb(0xffffff);
    float scale = 1; ///< About the tip of its tail, for growing in.
};

/// Where a label of that size goes: above its subject where there is room, clear of those in
/// `taken` where it can be, and always wholly inside `bounds`.
Rect place_label(vec2 subject, vec2 size, const Rect& bounds, std::span<const Rect> taken);

/// Draws a card whose tail points at `subject`, even if that is off the screen, and adds the room
/// that it uses to `taken`.
void draw_label(Canvas& canvas, const Label& label, vec2 subject, std::vector<Rect>& taken);

/// A cloud with an icon in it, over a trail of two bubbles that starts at `subject`.
void draw_thought(Canvas& canvas, std::string_view icon, vec2 subject, float scale);

/// A word such as "POW!" on a jagged burst, about the origin.
void draw_burst(Canvas& canvas, std::string_view word, Colour colour, float letter_size);

/// A row of discs about `centre`, of which the first `filled` are white and the rest dark.
void draw_pips(Canvas& canvas, vec2 centre, int filled, int count, float diameter);

} // namespace benday
