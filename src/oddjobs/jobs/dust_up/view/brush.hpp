#pragma once

#include "benday/ui/ring_lens.hpp"
#include "benday/ui/view.hpp"
#include "oddjobs/jobs/dust_up/house/sides.hpp"

#include <algorithm>

namespace oddjobs::dust_up {

using benday::Canvas;
using benday::Colour;
using benday::Rect;
using benday::vec2;

inline constexpr std::array side_colours{benday::rgb(0x8fd05a), benday::rgb(0xb76bff)};

constexpr Colour colour_of(Side side) {
    return side_colours.at(index_of(side));
}

/// Draws the art of data/icons/dust_up, which is measured in centimetres with y running down.
struct Brush {
    /// What is drawn under it is in centimetres about that point of the canvas.
    Canvas::Scope about(vec2 point) const;

    void draw(std::string_view file, std::string_view layer, Colour colour = benday::ink_colour,
              benday::Outline outline = {}) const;

    /// The same, moved or turned.
    void draw(std::string_view file, std::string_view layer, Colour colour,
              const benday::Slant& slant) const;

    void icon(std::string_view name, float size) const;

    /// A white number with an ink outline, of that height in centimetres.
    void number(const std::string& text, vec2 at, float size) const;

    Canvas& canvas;
    float zoom = 1; ///< Units to a centimetre.

    /// The zoom that the art is painted for. It stays put while a camera zooms, since painting
    /// takes time.
    float painted_zoom = zoom;
};

/// One camera's sight of the house.
struct Sight {
    /// `painted_scale` is the lens's scale for which the art is painted.
    Sight(Canvas& canvas, const benday::RingLens& through, float painted_scale);

    /// Calls `draw` wherever that point of the house shows, with the brush about it.
    template <typename Draw>
    void at(benday::ivec2 place, int radius, const Draw& draw, vec2 nudge = {}) const {
        for (const vec2 point : lens.points_of(place, radius, nudge)) {
            const Canvas::Scope placed = brush.about(point);
            draw();
        }
    }

    benday::RingLens lens;
    Brush brush;
};

/// When a frame is drawn.
struct Moment {
    int ticks = 0; ///< That the view has advanced. They run on behind a card.
    float blend = 1;
    bool may_flash = true; ///< Lights may flicker and the picture may shake.

    float seconds() const;

    /// In ticks.
    float since(int tick) const;
};

constexpr int long_ago = -10'000;

/// A share of a whole, as a number from 0 to 1.
constexpr float share_of(int part, int whole) {
    return std::clamp(static_cast<float>(part) / static_cast<float>(std::max(whole, 1)), 0.0f,
                      1.0f);
}

} // namespace oddjobs::dust_up
