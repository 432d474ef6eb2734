#pragma once

#include "oddjobs/career/save.hpp"

namespace oddjobs {

/// A round of a contest that has ended.
struct RoundPlayed {
    benday::Options options;
    benday::SeatSet winners;
    benday::SeatSet people;
    benday::Skill skill = benday::Skill::fair; ///< Of its bots.
    int ticks = 0;
    std::string time;
};

/// Notes one of Dust-Up. Only what people win counts.
void finish_round(Save& save, const RoundPlayed& round);

} // namespace oddjobs
