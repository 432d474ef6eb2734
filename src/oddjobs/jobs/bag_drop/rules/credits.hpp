#pragma once

#include "benday/core/fields.hpp"
#include "benday/play/input.hpp"
#include "oddjobs/jobs/bag_drop/board/board.hpp"
#include "oddjobs/jobs/bag_drop/rules/event.hpp"

#include <map>

namespace oddjobs::bag_drop {

/// Who sent each bag to its flight: the seat that last set the gate nearest to that flight. It has
/// no bearing on play.
class Credits {
public:
    /// The events are those that the seat has just caused.
    void note_settings(const Board& board, std::span<const Event> events, int seat);
    void note_boardings(const Board& board, std::span<const Event> events);

    const std::array<int, benday::most_seats>& bags_sent() const;

    BENDAY_FIELDS(setters_, bags_sent_);

private:
    std::map<int, int> setters_; ///< Seats, by gate.
    std::array<int, benday::most_seats> bags_sent_{};
};

} // namespace oddjobs::bag_drop
