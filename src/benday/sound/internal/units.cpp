#include "benday/sound/internal/units.hpp"

#include <algorithm>
#include <cmath>

namespace benday::sound {

int to_samples(double seconds) {
    return static_cast<int>(std::lround(seconds * samples_per_second));
}

float gain_of(float decibels) {
    return std::pow(10.0f, decibels / 20);
}

Stereo pan_gains(float pan) {
    const float right = std::clamp(pan, -1.0f, 1.0f);
    return {std::sqrt(1 - right), std::sqrt(1 + right)};
}

std::optional<int> take_letter(std::string_view& text) {
    constexpr std::string_view keyboard = "C D EF G A B";
    if (text.empty() || text.front() < 'A' || text.front() > 'G') {
        return std::nullopt;
    }
    int semitones = static_cast<int>(keyboard.find(text.front()));
    text.remove_prefix(1);
    if (text.starts_with('#') || text.starts_with('b')) {
        semitones += text.starts_with('#') ? 1 : -1;
        text.remove_prefix(1);
    }
    return semitones;
}

std::optional<int> parse_note(std::string_view name) {
    const std::optional<int> letter = take_letter(name);
    if (!letter || name.size() != 1 || name.front() < '0' || name.front() > '8') {
        return std::nullopt;
    }
    const int octave = name.front() - '0';
    return *letter + (octave + 1) * semitones_per_octave;
}

float ratio_of(int note) {
    return std::exp2(static_cast<float>(note - concert_a) / semitones_per_octave);
}

} // namespace benday::sound
