#pragma once

#include "oddjobs/jobs/bag_drop/editor/draft.hpp"

namespace oddjobs::bag_drop {

/// What a press on the board does, and a drag from there.
class Brush {
public:
    /// Floor erases. With none, a press only rotates.
    std::optional<Kind> kind = Kind::belt;
    Hue hue = Hue::red;
    Tile tile{}; ///< Where it is.

    void put_down(Draft& draft);

    /// While it is down it passes over every tile on the way.
    void move_to(Draft& draft, Tile target);

    /// Ends a stroke, which becomes one step to undo.
    void lift(Draft& draft);
    bool is_down() const;

private:
    /// Enough to take one step of a stroke back.
    struct Step {
        Tile from{};
        Piece piece_left;
        Piece piece_entered;
    };

    void step_toward(Sheet& sheet, Heading way);

    bool is_down_ = false;
    bool has_moved_ = false;
    bool began_on_its_kind_ = false;
    std::vector<Step> steps_;
};

} // namespace oddjobs::bag_drop
