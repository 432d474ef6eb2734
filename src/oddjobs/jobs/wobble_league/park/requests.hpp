#pragma once

#include "oddjobs/jobs/wobble_league/park/captioner.hpp"
#include "oddjobs/jobs/wobble_league/park/hosts.hpp"

namespace oddjobs::wobble_league {

/// What the hosts say, and the cards that follow an attempt.
class Requests {
public:
    /// Call it once for each tick.
    void advance();

    /// The goal, the count and the clock of an attempt, or else its prize.
    static void draw_card(Captioner& captioner);

    /// The balloon of the nearest host, or of the one whose task is in hand.
    void draw_speech(Captioner& captioner, const Hosts& hosts);

private:
    std::string line_; ///< The key of what is being said.
    int ticks_said_ = 0;
};

} // namespace oddjobs::wobble_league
