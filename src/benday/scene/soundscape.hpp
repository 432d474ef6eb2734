#pragma once

#include <string>
#include <vector>

namespace benday {

/// A sound by name.
struct Sound {
    std::string name;
    float loudness = 1;
    float pan = 0;   ///< From -1, left, to 1, right.
    float pitch = 1; ///< Multiplies its frequencies.
};

/// What is to be heard, as plain data.
struct Soundscape {
    std::vector<Sound> cues; ///< Each starts now, and plays once.
    std::vector<Sound> hums; ///< Each loops for as long as it is listed.
    std::string music;       ///< A score's or a sound file's name, or empty for none.
};

} // namespace benday
