#pragma once

#include "oddjobs/jobs/bag_drop/board/sheet.hpp"

namespace oddjobs::bag_drop {

/// What a press on the board does, and a drag from there.
class Brush {
public:
    enum class Mode {
        lay,
        erase,
        rotate,
        open, ///< Opens a rectangle of floor to builders, or closes one.
    };

    Mode mode = Mode::lay;
    Piece part{Kind::belt}; ///< What it lays.
    Tile tile{};            ///< Where it is.

    void put_down(Sheet& sheet);

    /// While it is down it passes over every tile on the way.
    void move_to(Sheet& sheet, Tile target);

    /// Ends a stroke. A mere press on a piece like the brush's own rotates it.
    void lift(Sheet& sheet);

    /// Ends a stroke, and does nothing more.
    void abandon();

    bool is_down() const;

    /// Whether it is down, and has neither moved nor placed anything.
    bool is_tapping() const;

    BENDAY_FIELDS(mode, part, tile, is_down_, has_moved_, has_placed_, opens_, first_, steps_);

private:
    /// Enough to take one step of a stroke back.
    struct Step {
        Tile from{};
        Piece piece_left;
        Piece piece_entered;

        BENDAY_FIELDS(from, piece_left, piece_entered);
    };

    void lay(Sheet& sheet);

    void step_toward(Sheet& sheet, Heading way);

    bool is_down_ = false;
    bool has_moved_ = false;
    bool has_placed_ = false;
    bool opens_ = false; ///< Whether this stroke opens floor, or closes it.
    Tile first_{};
    std::vector<Step> steps_;
};

} // namespace oddjobs::bag_drop
