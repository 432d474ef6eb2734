#pragma once

#include "benday/scene/pointer.hpp"
#include "oddjobs/jobs/bag_drop/view/board/easel.hpp"

namespace oddjobs::bag_drop {

/// The tile that a drag has reached. It keeps to its row and column until the pointer is well out
/// of them, so that an unsteady hand lays straight belts.
Tile dragged_to(Tile from, vec2 point);

/// Fits a board into a part of the canvas, and lets people zoom and pan.
class BoardCamera {
public:
    /// Until someone zooms, tiles are no smaller than this, even if the board then overflows.
    explicit BoardCamera(float smallest_tile);

    /// Call it before each drawing. `extent` is in tiles, and `room` in the canvas's units.
    Easel frame(Canvas& canvas, const Rect& extent, const Rect& room);

    /// The point of the board under a pixel, as it was last framed.
    vec2 point_at(vec2 pixel) const;
    vec2 pixel_of(vec2 point) const;

    /// The wheel zooms, and a drag with the middle button pans.
    void hear(const benday::PointerEvent& event);

    /// For keys and gamepads: a step in or out, or round a few sizes and back to the whole board.
    void zoom(int steps);
    void cycle_zoom();

    /// Pans with the pointer, until a button is let go.
    void grab(vec2 pixel);

    /// Moves a share of the way that would bring a point well into view.
    void keep_in_sight(vec2 point, float share);

private:
    void zoom_to(float tile);

    float smallest_tile_;
    std::optional<float> chosen_tile_;
    float tile_ = 1;
    float fitting_tile_ = 1;
    vec2 centre_{};
    Rect room_;
    float pixels_per_unit_ = 1;
    std::optional<vec2> grabbed_; ///< The point of the board under the pointer.
};

} // namespace oddjobs::bag_drop
