#pragma once

#include "oddjobs/jobs/bin_day/bot/sight.hpp"

namespace oddjobs::bin_day {

/// Reads the minimap: keeps a route that passes enough work, and finds another if the truck leaves
/// it.
class Navigator {
public:
    explicit Navigator(const Level& level);

    void follow(const Sight& sight);

    /// The way to take at the next junction, if it is not the one chosen.
    std::optional<Heading> better_way(const Sight& sight) const;

    /// How long the truck could stand still and yet arrive in time.
    int spare_ticks(const Sight& sight) const;

private:
    int deadline(const Sight& sight) const;
    void search_again(const Sight& sight);

    const Level& level_;
    Route route_; ///< From the truck's leg on. It is that leg alone if no route will do.
};

} // namespace oddjobs::bin_day
