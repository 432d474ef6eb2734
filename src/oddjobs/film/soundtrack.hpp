#pragma once

#include "benday/sound/mixer.hpp"
#include "benday/sound/repertoire.hpp"

#include <set>

namespace oddjobs::film {

/// Mixes a film's sound tick by tick. Each sound is made when it is first heard.
class Soundtrack {
public:
    explicit Soundtrack(benday::Repertoire repertoire);

    void add_tick(const benday::Soundscape& sounds);

    const std::vector<benday::Stereo>& samples() const;

private:
    benday::Repertoire repertoire_;
    std::set<std::string> unmade_effects_;
    std::set<std::string> unmade_tunes_;
    benday::Mixer mixer_;
    std::vector<benday::Stereo> samples_;
};

} // namespace oddjobs::film
