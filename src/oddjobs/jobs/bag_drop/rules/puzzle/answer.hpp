#pragma once

#include "oddjobs/jobs/bag_drop/rules/puzzle/plan.hpp"

namespace oddjobs::bag_drop {

/// The known solution of a puzzle, which is its proof, its par, and where its hints come from.
struct Answer {
    static constexpr bool is_constant = true;

    /// The board has the answer's pieces on it. With no gates, no solution is known.
    Answer(Board built, std::optional<Gates> setting);

    Board board;
    std::optional<Gates> gates;
    int pieces = 0;
    int steps = 0;
};

/// Changes a plan to be one idea nearer the answer, which must have gates. Returns the tiles that
/// it changed, which are none if the plan is the answer already.
std::vector<Tile> give_hint(Planner& planner, const Answer& answer);

} // namespace oddjobs::bag_drop
