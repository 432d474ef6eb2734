#pragma once

#include "oddjobs/jobs/dust_up/bot/mind.hpp"

namespace oddjobs::dust_up {

/// Rolls and jumps out of harm's way. Each danger is noticed or missed once, and answered late.
class Reflexes {
public:
    /// Call it in every tick.
    std::optional<benday::Controls> answer(Mind& mind);

    enum class Obstacle { none, jump, wait };

    /// Whether it should jump a trap or wait for a snapper, as it runs that way.
    Obstacle obstacle_ahead(Mind& mind, int way);

private:
    /// A danger that lasts some ticks.
    struct Watch {
        /// Returns whether the bot knows of it by now.
        bool notices(Mind& mind, bool is_there, int reaction);

        int ticks = 0;
        bool is_noticed = false;
    };

    Watch strike_;
    Watch throw_;
    Watch chain_;
    Watch trap_;
    Watch snapper_;
};

} // namespace oddjobs::dust_up
