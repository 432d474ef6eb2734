#include "benday/sound/mixer.hpp"

#include "benday/sound/internal/units.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>

namespace benday {
namespace {

using sound::seconds_per_sample;

constexpr std::size_t most_cues = 32;
constexpr int most_cues_alike = 4;
constexpr float cross_fade_seconds = 1.2f;

/// The shares of the way to go that are covered in each sample.
constexpr float hum_easing = seconds_per_sample / 0.06f;
constexpr float limiter_easing = seconds_per_sample / 0.15f;

/// A volume takes a fiftieth of a second from nothing to full, so that a change does not click.
constexpr float volume_step = seconds_per_sample / 0.02f;

/// What is not a number becomes `least`, since one such would spoil the mix for good.
float within(float value, float least, float most) {
    return value > least ? std::min(value, most) : least;
}

Stereo sides_for(const Sound& sound) {
    return sound::pan_gains(within(sound.pan, -1, 1)) * within(sound.loudness, 0, 4);
}

float pitch_for(const Sound& sound) {
    return within(sound.pitch, 0.125f, 8);
}

float louder_side(Stereo sample) {
    return std::max(std::abs(sample.x), std::abs(sample.y));
}

} // namespace

Stereo Mixer::Voice::next() {
    const int index = static_cast<int>(place);
    const int following = index + 1 < clip->length() ? index + 1 : 0;
    const auto between = static_cast<float>(place - index);
    place += pitch;
    return glm::mix(clip->at(index), clip->at(following), between) * sides;
}

void Mixer::add_effect(const std::string& name, Clip clip) {
    if (clip.length() > 0) {
        effect_clips_[name] = std::make_shared<const Clip>(std::move(clip));
    }
}

void Mixer::add_tune(const std::string& name, Clip clip) {
    if (clip.length() > 0) {
        tune_clips_[name] = std::make_shared<const Clip>(std::move(clip));
    }
}

void Mixer::remove_tune(const std::string& name) {
    tune_clips_.erase(name);
}

void Mixer::play(const Soundscape& soundscape) {
    for (const Sound& cue : soundscape.cues) {
        start_cue(cue);
    }
    for (Voice& hum : hums_) {
        hum.wanted_sides = Stereo(0);
    }
    for (const Sound& hum : soundscape.hums) {
        keep_hum(hum);
    }
    for (Tune& tune : tunes_) {
        tune.is_wanted = false;
    }
    keep_tune(soundscape.music);
}

void Mixer::set_volumes(float effects, float music) {
    const glm::vec2 volumes(within(effects, 0, 1), within(music, 0, 1));
    wanted_gains_ = volumes * volumes;
}

void Mixer::mix(std::span<Stereo> samples) {
    for (Stereo& sample : samples) {
        gains_ = glm::clamp(wanted_gains_, gains_ - volume_step, gains_ + volume_step);
        sample = limited(next_of_effects() * gains_.x + next_of_music() * gains_.y);
    }
    std::erase_if(cues_, [](const Voice& cue) { return cue.place >= cue.clip->length(); });
    std::erase_if(hums_, [](const Voice& hum) {
        constexpr float unheard = 1e-4f;
        return louder_side(hum.sides + hum.wanted_sides) < unheard;
    });
    std::erase_if(tunes_, [](const Tune& tune) { return !tune.is_wanted && tune.fade == 0; });
}

/// In a crowd the newcomer is dropped, since cutting off a sound would click.
void Mixer::start_cue(const Sound& cue) {
    const auto found = effect_clips_.find(cue.name);
    if (found == effect_clips_.end() || cues_.size() == most_cues ||
        std::ranges::count(cues_, found->second, &Voice::clip) == most_cues_alike) {
        return;
    }
    cues_.push_back({.clip = found->second, .sides = sides_for(cue), .pitch = pitch_for(cue)});
}

void Mixer::keep_hum(const Sound& hum) {
    const auto found = effect_clips_.find(hum.name);
    if (found == effect_clips_.end()) {
        return;
    }
    auto voice = std::ranges::find(hums_, found->second, &Voice::clip);
    if (voice == hums_.end()) {
        voice = hums_.insert(voice, {.clip = found->second, .pitch = pitch_for(hum)});
    }
    voice->wanted_sides = glm::max(voice->wanted_sides, sides_for(hum));
    voice->wanted_pitch = pitch_for(hum);
}

void Mixer::keep_tune(const std::string& name) {
    const auto found = tune_clips_.find(name);
    if (found == tune_clips_.end()) {
        return;
    }
    auto tune = std::ranges::find(tunes_, found->second, &Tune::clip);
    if (tune == tunes_.end()) {
        // Tunes of one length are arrangements of each other, so they keep time.
        const auto twin = std::ranges::find_if(tunes_, [&](const Tune& playing) {
            return playing.clip->length() == found->second->length();
        });
        const int place = twin == tunes_.end() ? 0 : twin->place;
        tune = tunes_.insert(tune, {.clip = found->second, .place = place});
    }
    tune->is_wanted = true;
}

Stereo Mixer::next_of_effects() {
    Stereo sum(0);
    for (Voice& cue : cues_) {
        if (cue.place < cue.clip->length()) {
            sum += cue.next();
        }
    }
    for (Voice& hum : hums_) {
        hum.sides += (hum.wanted_sides - hum.sides) * hum_easing;
        hum.pitch += (hum.wanted_pitch - hum.pitch) * hum_easing;
        sum += hum.next();
        while (hum.place >= hum.clip->length()) {
            hum.place -= hum.clip->length();
        }
    }
    return sum;
}

Stereo Mixer::next_of_music() {
    constexpr float step = seconds_per_sample / cross_fade_seconds;
    Stereo sum(0);
    for (Tune& tune : tunes_) {
        tune.fade = std::clamp(tune.fade + (tune.is_wanted ? step : -step), 0.0f, 1.0f);
        // Near a quarter of a sine, so that two tunes cross with no dip.
        const float gain = tune.fade * (2 - tune.fade);
        sum += tune.clip->at(tune.place) * gain;
        tune.place = (tune.place + 1) % tune.clip->length();
    }
    return sum;
}

Stereo Mixer::limited(Stereo sample) {
    limiter_ += (1 - limiter_) * limiter_easing;
    const float peak = louder_side(sample);
    if (peak * limiter_ > ceiling) {
        limiter_ = ceiling / peak;
    }
    // The division may round up.
    return glm::clamp(sample * limiter_, -ceiling, ceiling);
}

} // namespace benday
