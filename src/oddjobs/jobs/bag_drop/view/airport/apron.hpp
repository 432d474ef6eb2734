#pragma once

#include "benday/ui/pulse.hpp"
#include "oddjobs/jobs/bag_drop/view/airport/airport.hpp"
#include "oddjobs/jobs/bag_drop/view/airport/flights.hpp"
#include "oddjobs/jobs/bag_drop/view/board/easel.hpp"

namespace oddjobs::bag_drop {

/// What the concourse's window shows: the sky, the skyline, and a plane for each flight, which
/// takes its bags and leaves.
class Apron {
public:
    /// Both must outlive it.
    Apron(const State& state, const Airport& airport);

    /// Returns whether a plane has just started to leave.
    bool advance(std::span<const FlightStatus> flights);

    /// Planes stand between the two x.
    void draw(Canvas& canvas, const Rect& window, float left, float right, float blend) const;

private:
    struct Plane {
        bool is_listed = false;
        int gone = 0;
        std::optional<int> ticks_leaving;
        benday::Pulse load;
    };

    void draw_plane(Canvas& canvas, Hue hue, vec2 stand, float size, float blend) const;

    const State& state_;
    const Airport& airport_;
    std::array<Plane, hue_count> planes_{};
    int ticks_ = 0;
};

} // namespace oddjobs::bag_drop
