#pragma once

#include "oddjobs/jobs/bag_drop/rules/puzzle/answer.hpp"
#include "oddjobs/jobs/bag_drop/rules/puzzle/transport.hpp"
#include "oddjobs/jobs/bag_drop/rules/tools.hpp"

namespace oddjobs::bag_drop {

/// How a puzzle stands between two tries.
struct Standing {
    Plan plan;
    int failures = 0;
    int hints = 0;
};

/// A plan that is made beforehand, and runs that try it.
class Puzzle {
public:
    /// What the last thing done had to say, until something else is done.
    enum class Advice { none, gate_shown, pieces_shown, press_go, no_answer, tray_empty };

    /// The board has the answer's pieces on its open floor, which play starts without.
    Puzzle(Board built, std::optional<Gates> answer, const Standing& standing);

    /// These change the plan. While bags ride they are refused, and otherwise they end the run.
    void set_gate(Tile tile, Gate gate, Events& events);
    void build_as(const Sheet& wanted, Tile tile, Events& events);

    /// See `Planner::begin_step`.
    void begin_step();

    void use(Tool tool, Events& events);
    void seek(int clock);
    void wind(int steps);
    void step(Events& events);

    /// What each slot of the bar does just now.
    std::array<Tool, slot_count> tools() const;
    bool can_use(Tool tool) const;

    /// The button that works a slot of the bar from anywhere, if one does.
    std::optional<benday::Button> button_of(int slot) const;

    /// Whether the players lay pieces, and not only set gates.
    bool is_built() const;

    const Board& board() const;
    const Planner& planner() const;
    const Transport& transport() const;
    const Answer& answer() const;
    Standing standing() const;
    Advice advice() const;

    /// Whether a hint has shown that tile, and it is still as the answer has it.
    bool is_hinted(Tile tile) const;

    /// The pieces that are laid, and the steps that the last run has taken.
    int pieces() const;
    int steps() const;

    /// The two things for which a win earns a further star each.
    std::array<bool, 2> merits() const;

    /// For a win.
    int stars() const;

    BENDAY_FIELDS(answer_, planner_, transport_, failures_, hints_, hinted_, advice_);

private:
    bool may_change(Tile tile, Events& events);
    void hint(Events& events);

    Answer answer_;
    Planner planner_;
    Transport transport_;
    int failures_ = 0;
    int hints_ = 0;
    TileSet hinted_;
    Advice advice_ = Advice::none;
};

} // namespace oddjobs::bag_drop
