#include "oddjobs/jobs/wobble_league/view/round_sounds.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/jobs/wobble_league/hazards/train.hpp"

#include <utility>

namespace oddjobs::wobble_league {

RoundSounds::RoundSounds(const State& state) : state_(state), cues_(state) {}

void RoundSounds::advance(std::span<const Event> events) {
    cues_.advance(events);
    if (state_.is_over && !std::exchange(has_blown_time_, true)) {
        cues_.add({"full_time"});
        cues_.add({"crowd_cheer"});
    }
}

void RoundSounds::listen(benday::Soundscape& soundscape, float excitement) {
    cues_.listen(soundscape);
    soundscape.hums.push_back({.name = "crowd", .loudness = 0.5f + excitement});
    if (state_.is_over) {
        return;
    }
    soundscape.music = "terraces";
    if (state_.ticks_left() <= benday::to_ticks(10)) {
        soundscape.hums.push_back({.name = "closing_in"});
    }
    if (!state_.plan().carriages.empty() && is_train_running(state_)) {
        soundscape.hums.push_back({.name = "toy_train"});
    }
    if (state_.is_playing(Sport::hot_potato) && state_.holder != nobody) {
        soundscape.hums.push_back({.name = "fuse"});
    }
    if (state_.conditions.quake_in > 0) {
        soundscape.hums.push_back({.name = "rumble"});
    }
}

} // namespace oddjobs::wobble_league
