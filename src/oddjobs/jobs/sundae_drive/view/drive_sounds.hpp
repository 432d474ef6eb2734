#pragma once

#include "benday/scene/soundscape.hpp"
#include "oddjobs/jobs/sundae_drive/view/glimpse.hpp"

namespace oddjobs::sundae_drive {

/// A cue for each event, the engine, the tyres, and the tune with or without the jingle.
class DriveSounds {
public:
    void advance(const State& state, const Step& step);
    void react(const State& state, const Event& event);
    void listen(benday::Soundscape& soundscape, const State& state);

private:
    struct Cue {
        benday::Sound sound;
        int age = 0;
    };

    benday::Random random_{"drive", "sounds"};
    std::vector<Cue> cues_;
    bool is_running_ = false;
};

} // namespace oddjobs::sundae_drive
