#pragma once

#include "benday/sound/clip.hpp"

#include <numbers>
#include <optional>
#include <string_view>

namespace benday::sound {

constexpr float pi = std::numbers::pi_v<float>;

/// The note at which recipes are written.
constexpr int concert_a = 69;
constexpr float concert_a_hertz = 440;
constexpr int semitones_per_octave = 12;

/// No effect or tune is scaled to peak above this.
constexpr float highest_peak = 0.8f;

constexpr float seconds_per_sample = 1.0f / samples_per_second;

int to_samples(double seconds);

float gain_of(float decibels);

/// Each side's gain, at the same power for every pan from -1 to 1. Both are 1 in the middle.
Stereo pan_gains(float pan);

/// Takes a letter and any `#` or `b` off the front of the text, and returns its semitones above C.
std::optional<int> take_letter(std::string_view& text);

/// A name from C0 to B8, such as "F#4", as a number of semitones in which middle C, "C4", is 60.
std::optional<int> parse_note(std::string_view name);

/// A note's frequency over that of concert A.
float ratio_of(int note);

} // namespace benday::sound
