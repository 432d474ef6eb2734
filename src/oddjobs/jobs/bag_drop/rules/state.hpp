#pragma once

#include "benday/core/fields.hpp"
#include "benday/play/job.hpp"
#include "oddjobs/jobs/bag_drop/rules/credits.hpp"
#include "oddjobs/jobs/bag_drop/rules/puzzle.hpp"
#include "oddjobs/jobs/bag_drop/rules/rush.hpp"

namespace oddjobs::bag_drop {

/// A puzzle or a day of Rush. It has exactly one of the two.
struct State {
    State(Board played, int seats);

    /// The hall that has bags in it, if any has.
    const Hall* hall() const;

    /// As they point now: as they were set, or as bags have left them.
    const Gates& gates() const;

    /// Null unless a puzzle's run has gone wrong.
    const Failure* failure() const;

    /// The same, once its bags have come to rest.
    const Failure* settled_failure() const;

    int delivered() const;
    int lost() const;

    /// From 1 to 3 for a win, and otherwise 0.
    int stars() const;

    /// It keeps its address when the state moves.
    std::unique_ptr<const Board> board;
    std::unique_ptr<Puzzle> puzzle;
    std::unique_ptr<Rush> rush;

    std::vector<Cursor> cursors; ///< One for each seat.
    int tick = 0;
    int idle_ticks = 0; ///< For which a failure has been left alone.
    benday::Outcome outcome = benday::Outcome::running;
    Events events;
    Credits credits;

    BENDAY_FIELDS(board, puzzle, rush, cursors, tick, idle_ticks, outcome, events, credits);
};

} // namespace oddjobs::bag_drop
