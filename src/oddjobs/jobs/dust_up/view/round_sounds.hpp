#pragma once

#include "benday/scene/soundscape.hpp"
#include "oddjobs/jobs/dust_up/rules/state.hpp"

#include <span>

namespace oddjobs::dust_up {

/// Each sound is heard as by the nearest listener, the short way round.
class RoundSounds {
public:
    explicit RoundSounds(const State& state);

    void advance(std::span<const Event> events, std::span<const int> listening_seats);
    void listen(benday::Soundscape& soundscape);

private:
    const State& state_;
    std::vector<benday::Sound> cues_;
    int heard_tick_ = 0; ///< Of the last beat. The game stands still behind a card.
};

} // namespace oddjobs::dust_up
