#pragma once

#include "benday/scene/soundscape.hpp"
#include "oddjobs/jobs/bin_day/view/glimpse.hpp"

namespace oddjobs::bin_day {

class RoundSounds {
public:
    void advance(const State& /*state*/) {}

    void react(const State& /*state*/, const Event& /*event*/) {}

    void listen(benday::Soundscape& /*soundscape*/, const State& /*state*/,
                bool /*is_in_prologue*/) {}
};

} // namespace oddjobs::bin_day
