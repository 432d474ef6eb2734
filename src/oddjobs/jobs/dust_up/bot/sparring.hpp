#pragma once

#include "oddjobs/jobs/dust_up/bot/mind.hpp"

namespace oddjobs::dust_up {

/// Decides when to strike, throw, lay a trap and bolt a thing down.
class Sparring {
public:
    /// Call it in every tick. It gives nothing while the bot had better get on with its errand.
    std::optional<benday::Controls> attack(Mind& mind);

private:
    std::optional<benday::Controls> strike_at(Mind& mind, const Alien& rival);
    std::optional<benday::Controls> play_trick(Mind& mind, const Alien& rival);

    /// Whether it takes a chance, which it weighs only now and then.
    bool dares(Mind& mind, int percent);

    int thinking_ticks_ = 0;
    int opening_ticks_ = 0; ///< For which a rival has been within reach.
};

/// The nearest rival that it can see on its own floor, if any.
const Alien* nearest_rival(const Mind& mind);

} // namespace oddjobs::dust_up
