#pragma once

#include "benday/core/fields.hpp"
#include "oddjobs/jobs/bag_drop/rules/cursor.hpp"
#include "oddjobs/jobs/bag_drop/rules/run.hpp"

#include <memory>

namespace oddjobs::bag_drop {

/// How a puzzle stands between two tries.
struct Standing {
    Gates gates;
    int failures = 0;
    int hints = 0;

    BENDAY_FIELDS(gates, failures, hints);
};

/// Gates that are set beforehand, and runs that try them.
class Puzzle {
public:
    /// What the last hint had to say, until something else is done.
    enum class Advice { none, gate_shown, press_go, no_answer };

    /// The board must outlive it.
    Puzzle(const Board& board, std::optional<Gates> answer, Standing standing);

    /// While bags ride it is refused. After a failure it stops the run.
    void set_gate(int index, Gate gate, Events& events);
    void use(Tool tool, Events& events);
    void step(Events& events);

    /// What each slot of the bar does just now.
    std::array<Tool, slot_count> tools() const;
    bool can_use(Tool tool) const;

    /// Null while the gates are being set.
    const Run* run() const;
    bool is_running() const;
    bool is_paused() const;
    int speed() const;

    const Standing& standing() const;
    const std::optional<Gates>& answer() const;
    Advice advice() const;

    /// Whether a hint has shown that gate, and it is still set so.
    bool is_hinted(int index) const;

    BENDAY_FIELDS(board_, answer_, standing_, earlier_, hinted_, advice_, run_, has_run_, speed_,
                  pauses_at_);

private:
    void hint(Events& events);
    void change(Gates gates);

    const Board& board_;
    std::optional<Gates> answer_;
    Standing standing_;
    std::vector<Gates> earlier_;
    std::vector<bool> hinted_;
    Advice advice_ = Advice::none;

    std::unique_ptr<Run> run_; ///< Never null, so that a snapshot has a run to be read into.
    bool has_run_ = false;
    int speed_ = 1;
    std::optional<int> pauses_at_; ///< By the hall's clock.
};

} // namespace oddjobs::bag_drop
