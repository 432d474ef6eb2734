#pragma once

#include "benday/scene/soundscape.hpp"
#include "oddjobs/jobs/wobble_league/rules/state.hpp"

namespace oddjobs::wobble_league {

/// Each sound is panned by its place on the pitch, and each animal has a voice of its own.
class RoundSounds {
public:
    explicit RoundSounds(const State& state);

    void advance(std::span<const Event> events);

    /// `excitement` is the crowd's, from 0 to 1.
    void listen(benday::Soundscape& soundscape, float excitement);

private:
    void add_voice(const Event& event);

    const State& state_;
    benday::Random random_;
    std::vector<benday::Sound> cues_;
    bool has_blown_time_ = false;
};

} // namespace oddjobs::wobble_league
