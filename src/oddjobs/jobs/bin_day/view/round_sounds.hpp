#pragma once

#include "benday/core/random.hpp"
#include "benday/play/options.hpp"
#include "benday/scene/soundscape.hpp"
#include "oddjobs/jobs/bin_day/rules/state.hpp"

#include <optional>

namespace oddjobs::bin_day {

/// What is heard of a level. The names are those of the recipes and scores in data/sounds.
class RoundSounds {
public:
    /// Each of the options' twists hums under the music, and a finale has a tune of its own.
    explicit RoundSounds(const benday::Options& options = {});

    /// Call it whenever the view advances, after `react` for that tick's events.
    void advance(const State& state);

    void react(const State& state, const Event& event);

    /// Adds the cues since the last call, and the hums and music of the moment. Cues that nobody
    /// has listened to within a third of a second are forgotten.
    void listen(benday::Soundscape& soundscape, const State& state, bool is_in_prologue);

private:
    struct Cue {
        benday::Sound sound;
        int age = 0; ///< In ticks.
    };

    /// What is compared from one tick to the next.
    struct Reading {
        int tick = 0;
        int seconds_left = 0;
        int incentives_met = 0;
    };

    void follow_prologue();
    void mark_progress(const Reading& before, const Reading& now);

    std::string mode_;
    std::vector<std::string> ambience_;
    benday::Random random_{"sounds", "pitch"};
    std::vector<Cue> cues_;
    std::optional<Reading> last_;
    bool is_running_ = false; ///< False behind a card, where the view advances and the game waits.
    bool is_in_prologue_ = false;
    int ticks_ = 0; ///< Since the view was made, which is when a prologue starts.
};

} // namespace oddjobs::bin_day
