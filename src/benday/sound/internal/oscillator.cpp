#include "benday/sound/internal/oscillator.hpp"

#include "benday/sound/internal/units.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace benday::sound {
namespace {

constexpr int cycle_length = 2048;
constexpr int most_harmonics = 96;

/// Far enough under half the sample rate for the mixer to raise a sound by half an octave.
constexpr float highest_harmonic_hertz = 15'000;

std::array<float, cycle_length> sine_cycle() {
    std::array<float, cycle_length> cycle{};
    for (int index = 0; index < cycle_length; ++index) {
        cycle[index] = std::sin(2 * pi * index / cycle_length);
    }
    return cycle;
}

/// The first harmonic is the fundamental.
float strength_of(const Layer& layer, int harmonic) {
    constexpr float pulse_width = 0.22f;
    constexpr float plucked_at = 0.18f;
    if (!layer.harmonics.empty()) {
        const bool is_given = std::cmp_less_equal(harmonic, layer.harmonics.size());
        return is_given ? layer.harmonics[harmonic - 1] : 0;
    }
    const auto number = static_cast<float>(harmonic);
    switch (layer.wave) {
    case Wave::triangle:
        return std::sin(pi * number / 2) / (number * number);
    case Wave::square:
        return harmonic % 2 == 1 ? 1 / number : 0;
    case Wave::saw:
        return 1 / number;
    case Wave::pulse:
        return std::sin(pi * number * pulse_width) / number;
    case Wave::pluck:
        return std::sin(pi * number * plucked_at) / std::pow(number, 1.3f);
    default:
        return harmonic == 1 ? 1 : 0;
    }
}

/// Its last sample repeats its first, for blending between neighbours.
std::vector<float> cycle_of(const Layer& layer, float highest) {
    static const std::array<float, cycle_length> sine = sine_cycle();
    const float room = std::min<float>(highest_harmonic_hertz / highest, most_harmonics);
    std::vector<float> cycle(cycle_length + 1);
    for (int harmonic = 1; harmonic <= static_cast<int>(room); ++harmonic) {
        const float strength = strength_of(layer, harmonic);
        for (int index = 0; index <= cycle_length && strength != 0; ++index) {
            cycle[index] += strength * sine[index * harmonic % cycle_length];
        }
    }
    return cycle;
}

} // namespace

Oscillator::Oscillator(const Layer& layer, float highest, Random random)
    : wave_(layer.wave), random_(random), cycle_(cycle_of(layer, highest)) {}

float Oscillator::next(float hertz) {
    switch (wave_) {
    case Wave::noise:
        return random_.uniform(-1, 1);
    case Wave::crackle:
        return next_in_crackle(hertz);
    case Wave::pluck:
        return next_on_string(std::min(hertz, highest_harmonic_hertz));
    default:
        return next_in_cycle(hertz);
    }
}

float Oscillator::next_in_cycle(float hertz) {
    const double place = phase_ * cycle_length;
    const int index = static_cast<int>(place);
    phase_ += hertz * seconds_per_sample;
    phase_ -= static_cast<int>(phase_);
    return std::lerp(cycle_[index], cycle_[index + 1], static_cast<float>(place - index));
}

/// Karplus and Strong's string: one cycle goes round and round, and is smoothed each time.
float Oscillator::next_on_string(float hertz) {
    // Averaging two neighbours delays them by half a sample, which would flatten the note.
    const float delay = samples_per_second / hertz - 0.5f;
    const int whole = static_cast<int>(delay);
    const int newest = static_cast<int>(string_.size()) - whole;
    if (newest < 2) {
        return string_.emplace_back(next_in_cycle(hertz));
    }
    const float later = std::lerp(string_[newest], string_[newest - 1], delay - whole);
    const float earlier = std::lerp(string_[newest - 1], string_[newest - 2], delay - whole);
    return string_.emplace_back((later + earlier) / 2);
}

float Oscillator::next_in_crackle(float pops_per_second) {
    constexpr float kept_each_sample = 0.985f;
    constexpr float faintest = 1e-6f;
    pop_ = std::max(pop_ * kept_each_sample, faintest);
    if (random_.uniform(0, samples_per_second) < pops_per_second) {
        const float size = random_.uniform(0.4f, 1.4f);
        pop_ = size * size;
    }
    return pop_ * random_.uniform(-1, 1);
}

} // namespace benday::sound
