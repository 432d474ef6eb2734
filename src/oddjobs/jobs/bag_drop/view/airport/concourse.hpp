#pragma once

#include "oddjobs/jobs/bag_drop/view/airport/apron.hpp"
#include "oddjobs/jobs/bag_drop/view/airport/passengers.hpp"

namespace oddjobs::bag_drop {

/// The strip above the baggage hall, seen from the side: a check-in desk, a window on the apron,
/// and the departures board.
class Concourse {
public:
    static constexpr float height = 150;
    static constexpr float least_width = 560;
    static constexpr float departures_room =
        316; ///< At the right, with the pause button beyond them.

    /// Both must outlive it.
    Concourse(const State& state, const Airport& airport);

    /// Returns whether a plane has just started to leave.
    bool advance(std::span<const Event> events);
    void draw(const benday::Frame& frame, float width) const;

private:
    void draw_departures(const benday::Frame& frame, const Rect& board) const;

    const State& state_;
    const Airport& airport_;
    Apron apron_;
    Passengers passengers_;
    std::vector<FlightStatus> flights_;
    int ticks_ = 0;
};

} // namespace oddjobs::bag_drop
