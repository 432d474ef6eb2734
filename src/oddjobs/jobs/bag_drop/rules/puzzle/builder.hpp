#pragma once

#include "oddjobs/jobs/bag_drop/rules/cursor.hpp"
#include "oddjobs/jobs/bag_drop/rules/puzzle/puzzle.hpp"

namespace oddjobs::bag_drop {

/// One seat's hands on a puzzle's board: it sets gates, and works the brush on open floor.
class Builder {
public:
    /// All three must outlive it.
    Builder(Puzzle& puzzle, Cursor& cursor, Events& events);

    /// With the brush down, it lays belts on the way.
    void move_to(Tile tile);

    /// A press and a lift in one place lay the picked piece, or turn the gate that is there.
    void press();
    void lift();

    /// Of a gate's way and its number, each of these changes one. A gate that has only the other
    /// changes that.
    void turn(Tile tile);
    void raise(Tile tile);

    /// Gives a laid piece its next ways out. A gate with a number is raised instead.
    void rotate(Tile tile);
    void erase(Tile tile);

    /// By its place in the tray. The eraser comes last.
    void pick(int index);

private:
    template <typename Edit>
    void edit(Edit change);

    Puzzle& puzzle_;
    Cursor& cursor_;
    Events& events_;
};

} // namespace oddjobs::bag_drop
