#include "oddjobs/jobs/wobble_league/view/round_sounds.hpp"

#include "benday/core/clock.hpp"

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
    const Plan& plan = state_.pitch->plan;
    if (plan.railway && state_.tick > 0) {
        const vec3 engine = state_.stance_of(Pitch::first_mover + plan.flaps.size()).at;
        soundscape.hums.push_back({.name = "toy_train", .pan = pan_at(engine.x)});
    }
}

} // namespace oddjobs::wobble_league
