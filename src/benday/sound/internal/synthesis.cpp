#include "benday/sound/internal/synthesis.hpp"

#include "benday/sound/internal/oscillator.hpp"
#include "benday/sound/internal/units.hpp"

#include <algorithm>
#include <cmath>

namespace benday::sound {
namespace {

/// Sweeps and LFOs are worked out once in so many samples.
constexpr int samples_per_update = 16;

/// `progress` is from 0 to 1. Sweeps move evenly in pitch, and so by ratios.
float hertz_at(const Sweep& sweep, float progress) {
    const float place = progress * static_cast<float>(sweep.size() - 1);
    const auto index = static_cast<std::size_t>(place);
    if (index + 1 >= sweep.size()) {
        return sweep.back();
    }
    return sweep[index] * std::pow(sweep[index + 1] / sweep[index], place - index);
}

/// From 0 to 1 with no corner. A rise and a fall of one length add up to 1.
float ramp(float progress) {
    const float t = std::clamp(progress, 0.0f, 1.0f);
    return t * t * (3 - 2 * t);
}

float progress_at(int sample, float glide) {
    return std::min(sample * seconds_per_sample / glide, 1.0f);
}

std::vector<float> oscillate(const Layer& layer, float ratio, int count, float glide,
                             Random random) {
    const float widest = std::exp2(layer.vibrato.depth / semitones_per_octave);
    Oscillator oscillator(layer, std::ranges::max(layer.pitch) * ratio * widest, random);
    std::vector<float> samples(count);
    float hertz = 0;
    for (int index = 0; index < count; ++index) {
        if (index % samples_per_update == 0) {
            const float sway = std::sin(2 * pi * layer.vibrato.hertz * index * seconds_per_sample);
            hertz = hertz_at(layer.pitch, progress_at(index, glide));
            hertz *= ratio * std::pow(widest, sway);
        }
        samples[index] = oscillator.next(hertz);
    }
    return samples;
}

/// How much of each of a filter's three outputs is taken.
struct Pass {
    float low = 0;
    float band = 0;
    float high = 0;
};

/// A state-variable filter with trapezoidal integrators, which stays stable however it is swept.
void filter(std::vector<float>& samples, Pass pass, const Sweep& cutoff, float resonance,
            float glide) {
    if (cutoff.empty()) {
        return;
    }
    const float damping = 1 / resonance;
    float rate = 0;
    float scale = 0;
    float band_state = 0;
    float low_state = 0;
    for (int index = 0; index < std::ssize(samples); ++index) {
        if (index % samples_per_update == 0) {
            rate = std::tan(pi * hertz_at(cutoff, progress_at(index, glide)) * seconds_per_sample);
            scale = 1 / (1 + rate * (rate + damping));
        }
        const float high = (samples[index] - (rate + damping) * band_state - low_state) * scale;
        const float band = rate * high + band_state;
        const float low = rate * band + low_state;
        band_state = band + rate * high;
        low_state = low + rate * band;
        samples[index] = pass.low * low + pass.band * band + pass.high * high;
    }
}

void shape(std::vector<float>& samples, const Layer& layer, float length) {
    constexpr float faintest = 1e-6f;
    const float kept = layer.half_life > 0 ? std::exp2(-seconds_per_sample / layer.half_life) : 1;
    float level = layer.gain;
    for (int index = 0; index < std::ssize(samples); ++index) {
        const float time = index * seconds_per_sample;
        const float rise = ramp(time / layer.attack);
        const float fall = 1 - ramp((time - length) / layer.release);
        samples[index] *= level * rise * fall;
        if (layer.tremolo.depth > 0) {
            const float dip = (1 - std::cos(2 * pi * layer.tremolo.hertz * time)) / 2;
            samples[index] *= 1 - layer.tremolo.depth * dip;
        }
        level = level > faintest ? level * kept : 0;
    }
}

std::vector<float> sound_of(const Layer& layer, float ratio, float held_seconds, Random random) {
    const float length = layer.length > 0 ? layer.length : held_seconds;
    const float glide = layer.glide > 0 ? layer.glide : length;
    const int count = to_samples(length + layer.release);
    std::vector<float> samples = oscillate(layer, ratio, count, glide, random);
    filter(samples, {.low = 1}, layer.low_pass, layer.resonance, glide);
    filter(samples, {.band = 1}, layer.band_pass, layer.resonance, glide);
    filter(samples, {.high = 1}, layer.high_pass, layer.resonance, glide);
    shape(samples, layer, length);
    return samples;
}

/// What hangs over the end is added to the start, so that a loop has no seam.
std::vector<float> wrapped(const std::vector<float>& samples, int length) {
    std::vector<float> loop(length);
    for (std::size_t index = 0; index < samples.size(); ++index) {
        loop[index % loop.size()] += samples[index];
    }
    return loop;
}

void bring_to_level(std::vector<float>& samples, float decibels) {
    constexpr std::size_t window = samples_per_second / 20;
    double energy = 0;
    double most_energy = 0;
    float peak = 0;
    for (std::size_t index = 0; index < samples.size(); ++index) {
        const float leaving = index >= window ? samples[index - window] : 0;
        energy += samples[index] * samples[index] - leaving * leaving;
        most_energy = std::max(most_energy, energy);
        peak = std::max(peak, std::abs(samples[index]));
    }
    if (most_energy == 0) {
        return;
    }
    const auto loudest = static_cast<float>(std::sqrt(most_energy / window));
    const float gain = std::min(gain_of(decibels) / loudest, highest_peak / peak);
    for (float& sample : samples) {
        sample *= gain;
    }
}

} // namespace

std::vector<float> synthesise(const Recipe& recipe, float ratio, float held_seconds) {
    std::vector<float> sum;
    int strikes = 0;
    for (const Layer& layer : recipe.layers) {
        for (const Strike& strike : layer.strikes) {
            const Random random(recipe.name, "noise", strikes++);
            const std::vector<float> samples =
                sound_of(layer, ratio * strike.ratio, held_seconds, random);
            const std::size_t start = to_samples(strike.start);
            sum.resize(std::max(sum.size(), start + samples.size()));
            for (std::size_t index = 0; index < samples.size(); ++index) {
                sum[start + index] += samples[index];
            }
        }
    }
    if (recipe.loop > 0) {
        sum = wrapped(sum, to_samples(recipe.loop));
    }
    bring_to_level(sum, recipe.level);
    return sum;
}

} // namespace benday::sound
