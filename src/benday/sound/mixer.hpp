#pragma once

#include "benday/scene/soundscape.hpp"
#include "benday/sound/clip.hpp"

#include <map>
#include <memory>

namespace benday {

/// Mixes soundscapes into samples. It uses no device, clock or thread.
class Mixer {
public:
    /// The limiter's ceiling: no sample of the mix is louder. Louder peaks are turned down, not
    /// clipped.
    static constexpr float ceiling = 0.95f;

    /// Register clips by name. Until a name is registered, its cues are dropped, and a hum or a
    /// tune of that name waits.
    void add_effect(const std::string& name, Clip clip);
    void add_tune(const std::string& name, Clip clip);

    /// If the tune is playing, it fades out.
    void remove_tune(const std::string& name);

    /// Starts the cues, and fades hums and music in and out to match.
    void play(const Soundscape& soundscape);

    /// Starts one cue, and leaves hums and music as they are.
    void start_cue(const Sound& cue);

    /// Each volume is from 0 to 1. It is squared to give the gain, which sounds more even.
    void set_volumes(float effects, float music);

    /// Fills `samples` with the next stretch of the mix.
    void mix(std::span<Stereo> samples);

private:
    using Clips = std::map<std::string, std::shared_ptr<const Clip>>;

    /// A clip that is being played.
    struct Voice {
        std::shared_ptr<const Clip> clip;
        double place = 0; ///< The playback position, in samples.
        Stereo sides{};
        float pitch = 1;
        Stereo wanted_sides{}; ///< A hum's gains and pitch ease toward these two.
        float wanted_pitch = 1;

        Stereo next();
    };

    struct Tune {
        std::shared_ptr<const Clip> clip;
        int place = 0;
        float fade = 0; ///< From 0 to 1.
        bool is_wanted = false;
    };

    void keep_hum(const Sound& hum);
    void keep_tune(const std::string& name);
    Stereo next_of_effects();
    Stereo next_of_music();
    Stereo limited(Stereo sample);

    Clips effect_clips_;
    Clips tune_clips_;
    std::vector<Voice> cues_;
    std::vector<Voice> hums_;
    std::vector<Tune> tunes_;

    glm::vec2 wanted_gains_{1}; ///< The gain of effects in x, and of music in y.
    glm::vec2 gains_{0};
    float limiter_ = 1;
};

} // namespace benday
