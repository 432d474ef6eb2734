#pragma once

#include "oddjobs/jobs/bag_drop/board/gate.hpp"
#include "oddjobs/jobs/bag_drop/rules/layout.hpp"

namespace oddjobs::bag_drop {

/// All that the players decide before a try.
struct Plan {
    ByTile<Piece> laid;
    Gates gates; ///< Of the board with those pieces on it.

    bool operator==(const Plan&) const = default;

    BENDAY_FIELDS(laid, gates);
};

/// A plan as it is worked on, with the board that it makes and the steps to undo.
class Planner {
public:
    /// The board's open floor must be bare, and the plan must fit it.
    Planner(Board bare, const Plan& plan);

    const Track& track() const;
    const Board& board() const;
    Plan plan() const;
    const Gates& gates() const;

    /// The next change starts a new step to undo. Those that follow belong to it.
    void begin_step();

    /// The tile must hold a gate.
    void set_gate(Tile tile, Gate gate);

    /// Takes over what a sheet has on the open floor, as far as the tray goes. Returns whether it
    /// went far enough. A gate that stays keeps its setting.
    bool build_as(const Sheet& wanted);

    bool can_undo() const;
    void undo();

    BENDAY_FIELDS(layout_, gates_, earlier_, has_step_begun_);

private:
    void remember();

    Layout layout_;
    Gates gates_;
    std::vector<Plan> earlier_;
    bool has_step_begun_ = true;
};

} // namespace oddjobs::bag_drop
