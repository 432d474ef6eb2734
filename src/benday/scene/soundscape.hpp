#pragma once

#include <string>
#include <vector>

namespace benday {

/// A sound to play, by its name.
struct Sound {
    std::string name;
    float loudness = 1;
    float pan = 0;   ///< From -1 (left) to 1 (right).
    float pitch = 1; ///< The playback rate, which multiplies the sound's frequencies.
};

/// One frame's audio, as plain data.
struct Soundscape {
    std::vector<Sound> cues; ///< One-shot sounds, which start now.
    std::vector<Sound> hums; ///< Looping sounds. Each plays for as long as it is listed.
    std::string music;       ///< A score's or a sound file's name, or empty for none.
};

} // namespace benday
