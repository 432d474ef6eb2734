#pragma once

#include "benday/core/fields.hpp"
#include "benday/play/job.hpp"
#include "oddjobs/jobs/bag_drop/rules/cursor.hpp"
#include "oddjobs/jobs/bag_drop/rules/puzzle/puzzle.hpp"
#include "oddjobs/jobs/bag_drop/rules/rush/rush.hpp"

namespace oddjobs::bag_drop {

/// A puzzle, or a game on a carousel. It has exactly one of the two.
struct State {
    State(std::unique_ptr<Puzzle> played, int seats);
    State(std::unique_ptr<Rush> played, int seats);

    /// It keeps its address, though its pieces may change.
    const Board& board() const;

    /// The hall that has bags in it, if any has.
    const Hall* hall() const;

    /// Null unless a puzzle is being tried.
    const Run* run() const;

    /// As they point now: as they were set, or as bags have left them.
    const Gates& gates() const;

    /// Null unless a puzzle's run has gone wrong.
    const Failure* failure() const;

    /// The same, once its bags have come to rest.
    const Failure* settled_failure() const;

    bool is_versus() const;

    /// These two are of the first seat's side.
    int delivered() const;
    int lost() const;

    /// From 1 to 3 for a win, and otherwise 0. Overtime, which nobody wins, gives them by its
    /// waves.
    int stars() const;

    std::unique_ptr<Puzzle> puzzle;
    std::unique_ptr<Rush> rush;

    std::vector<Cursor> cursors; ///< One for each seat.
    int tick = 0;
    benday::Outcome outcome = benday::Outcome::running;
    Events events;

    BENDAY_FIELDS(puzzle, rush, cursors, tick, outcome, events);
};

} // namespace oddjobs::bag_drop
