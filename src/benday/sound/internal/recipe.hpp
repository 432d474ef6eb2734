#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace benday::sound {

enum class Wave { sine, triangle, square, saw, pulse, pluck, noise, crackle };

/// Frequencies in hertz that are passed through in turn, each stretch taking the same time.
using Sweep = std::vector<float>;

/// A low-frequency oscillator.
struct Lfo {
    float hertz = 0;
    float depth = 0;
};

/// One sounding of a layer.
struct Strike {
    float start = 0; ///< Seconds.
    float ratio = 1; ///< Multiplies the pitch.
};

/// A wave, through filters, under an envelope. Times are in seconds.
struct Layer {
    Wave wave = Wave::sine;
    std::vector<float> harmonics; ///< If there are any, their strengths replace the wave's own.
    Sweep pitch;                  ///< For a crackle, pops a second.
    Sweep low_pass;               ///< Empty for no filter, as are the next two.
    Sweep band_pass;
    Sweep high_pass;
    float resonance = 0;
    float glide = 0; ///< How long the sweeps take. 0 is the layer's length.

    float gain = 1;
    float length = 0; ///< Until the release. 0 is as long as the note or the loop.
    float attack = 0;
    float half_life = 0; ///< 0 holds the level.
    float release = 0;
    Lfo vibrato; ///< Its depth is in semitones.
    Lfo tremolo; ///< Its depth is the share of the level that is taken away.

    std::vector<Strike> strikes;
};

/// How to make an effect, a hum or one note of an instrument.
struct Recipe {
    std::string name;
    float level = 0; ///< Decibels from full scale, in its loudest twentieth of a second.
    float loop = 0;  ///< The seconds after which a hum repeats, or 0.
    std::vector<Layer> layers;
};

using Recipes = std::map<std::string, Recipe, std::less<>>;

/// Throws an `Error` that names the file, the line and the cause.
Recipes read_recipes(const std::filesystem::path& file);

} // namespace benday::sound
