#pragma once

#include "oddjobs/jobs/wobble_league/rules/state.hpp"
#include "oddjobs/jobs/wobble_league/view/cues.hpp"

namespace oddjobs::wobble_league {

/// A match's cues, its crowd and its music.
class RoundSounds {
public:
    explicit RoundSounds(const State& state);

    void advance(std::span<const Event> events);

    /// `excitement` is the crowd's, from 0 to 1.
    void listen(benday::Soundscape& soundscape, float excitement);

private:
    const State& state_;
    Cues cues_;
    bool has_blown_time_ = false;
};

} // namespace oddjobs::wobble_league
