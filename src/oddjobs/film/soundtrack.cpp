#include "oddjobs/film/soundtrack.hpp"

#include "benday/core/clock.hpp"

namespace oddjobs::film {
namespace {

std::set<std::string> as_set(const std::vector<std::string>& names) {
    return {names.begin(), names.end()};
}

} // namespace

Soundtrack::Soundtrack(benday::Repertoire repertoire)
    : repertoire_(std::move(repertoire)), unmade_effects_(as_set(repertoire_.effects())),
      unmade_tunes_(as_set(repertoire_.tunes())) {}

void Soundtrack::add_tick(const benday::Soundscape& sounds) {
    constexpr std::size_t samples_per_tick = benday::samples_per_second / benday::ticks_per_second;
    for (const auto* list : {&sounds.cues, &sounds.hums}) {
        for (const benday::Sound& sound : *list) {
            if (unmade_effects_.erase(sound.name) > 0) {
                mixer_.add_effect(sound.name, repertoire_.make_effect(sound.name));
            }
        }
    }
    if (unmade_tunes_.erase(sounds.music) > 0) {
        mixer_.add_tune(sounds.music, repertoire_.make_tune(sounds.music));
    }
    mixer_.play(sounds);
    samples_.resize(samples_.size() + samples_per_tick);
    mixer_.mix(std::span(samples_).last(samples_per_tick));
}

const std::vector<benday::Stereo>& Soundtrack::samples() const {
    return samples_;
}

} // namespace oddjobs::film
