#pragma once

#include "benday/sound/mixer.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

/// Measures of sound, for tests that cannot listen.
namespace listening {

using benday::samples_per_second;
using benday::Stereo;
using Samples = std::vector<Stereo>;

inline Samples samples_of(const benday::Clip& clip) {
    Samples samples(clip.length());
    for (int index = 0; index < clip.length(); ++index) {
        samples[index] = clip.at(index);
    }
    return samples;
}

inline Samples next_of(benday::Mixer& mixer, double seconds) {
    Samples samples(std::lround(seconds * samples_per_second));
    mixer.mix(samples);
    return samples;
}

inline float size_of(Stereo sample) {
    return std::max(std::abs(sample.x), std::abs(sample.y));
}

inline float peak_of(std::span<const Stereo> samples) {
    float peak = 0;
    for (const Stereo sample : samples) {
        peak = std::max(peak, size_of(sample));
    }
    return peak;
}

/// The average power, from full scale.
inline double decibels_of(std::span<const Stereo> samples) {
    double energy = 1e-20;
    for (const Stereo sample : samples) {
        energy += (sample.x * sample.x + sample.y * sample.y) / 2;
    }
    return 10 * std::log10(energy / static_cast<double>(samples.size()));
}

inline double quietest_second_of(std::span<const Stereo> samples) {
    double quietest = 0;
    for (; samples.size() >= samples_per_second; samples = samples.subspan(samples_per_second)) {
        quietest = std::min(quietest, decibels_of(samples.first(samples_per_second)));
    }
    return quietest;
}

/// A click is a large step from one sample to the next.
inline float largest_step_of(std::span<const Stereo> samples) {
    float largest = 0;
    for (std::size_t index = 1; index < samples.size(); ++index) {
        largest = std::max(largest, size_of(samples[index] - samples[index - 1]));
    }
    return largest;
}

/// The amplitude of one frequency on the left.
inline double strength_at(std::span<const Stereo> samples, double hertz) {
    const double turn = 2 * std::numbers::pi * hertz / samples_per_second;
    double angle = 0;
    double along = 0;
    double across = 0;
    for (const Stereo sample : samples) {
        along += sample.x * std::cos(angle);
        across += sample.x * std::sin(angle);
        angle += turn;
    }
    return 2 * std::hypot(along, across) / static_cast<double>(samples.size());
}

} // namespace listening
