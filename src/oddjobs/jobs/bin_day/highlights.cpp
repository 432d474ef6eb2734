#include "oddjobs/jobs/bin_day/highlights.hpp"

#include "benday/play/highlights.hpp"

namespace oddjobs::bin_day {

std::vector<benday::Highlight> highlights_of(const State& state) {
    using enum Happening;
    static constexpr auto notable = std::to_array<benday::Notable<Happening>>({
        {emptied, "binned"},
        {long_throw, "binned", 1, false, -28},
        {long_throw, "long_shot", 3, false, -28},
        {fire_out, "doused", 2},
        {raccoon_fled, "pest", 3, true},
        {pinched, "pinched", 3},
        {bowled, "floored", 4, true},
        {butted, "floored", 6, true},
        {knocked_out, "floored", 6, true},
        {slipped, "slipped", 5, true},
        {fell_in, "fell", 6, true},
        {tossed_mate, "flung", 7},
        {run_over, "squashed", 7, true},
        {flattened, "squashed", 8, true},
        {swallowed, "swallowed", 9, true},
    });
    return highlights_among(state.ledger.events, notable, state.level->seats);
}

} // namespace oddjobs::bin_day
