
#include "benday/core/random.hpp"
#include "benday/sound/internal/synthesis.hpp"
#include "benday/sound/internal/units.hpp"

#include <algorithm>
#include <cmath>

namespace benday::sound {
namespace {

void add_wrapping(std::span<Stereo> loop, std::size_t start, std::span<const float> samples,
                  Stereo sides) {
    std::size_t place = start % loop.size();
    for (const float sample : samples) {
        loop[place] += sides * sample;
        place = place + 1 < loop.size() ? place + 1 : 0;
    }
}

/// Players lean on the beat, and never play two notes quite alike.
float decibels_of(const Score& score, const Note& note, Random& random) {
    constexpr float soft = -7;
    constexpr float off_beat = -1;
    constexpr float unevenness = 0.8f;
    const bool is_on_beat = note.step * score.beats % score.steps == 0;
    const float written = (note.is_soft ? soft : 0) + (is_on_beat ? 0 : off_beat);
    return written + random.uniform(-unevenness, unevenness);
}

void add_part(std::span<Stereo> loop, const Score& score, int index, const Recipe& instrument) {
    const Part& part = score.parts[index];
    const Stereo sides = pan_gains(part.pan / 100.0f) * gain_of(part.level);
    Random random(part.name, "touch");
    // A tune has thousands of notes, but few of a different pitch and length.
    std::map<std::pair<int, int>, std::vector<float>> sounds;
    for (const Note& note : score.notes) {
        if (note.part != index) {
            continue;
        }
        double start = score.seconds_at(note.step);
        const double held = (score.seconds_at(note.step + note.steps) - start) * part.hold / 100;
        const float gain = gain_of(decibels_of(score, note, random));
        for (const int pitch : note.pitches) {
            std::vector<float>& sound = sounds[{pitch, to_samples(held)}];
            if (sound.empty()) {
                sound = synthesise(instrument, ratio_of(pitch), static_cast<float>(held));
            }
            add_wrapping(loop, to_samples(start), sound, sides * gain);
            start += part.strum / 1000.0;
        }
    }
}

void bring_to_level(std::span<Stereo> loop, float decibels) {
    double energy = 0;
    float peak = 0;
    for (const Stereo sample : loop) {
        energy += (sample.x * sample.x + sample.y * sample.y) / 2;
        peak = std::max({peak, std::abs(sample.x), std::abs(sample.y)});
    }
    if (energy == 0) {
        return;
    }
    const auto average = static_cast<float>(std::sqrt(energy / static_cast<double>(loop.size())));
    const float gain = std::min(gain_of(decibels) / average, highest_peak / peak);
    for (Stereo& sample : loop) {
        sample *= gain;
    }
}

} // namespace

Clip render_score(const Score& score, const Recipes& instruments) {
    std::vector<Stereo> loop(to_samples(score.seconds_at(score.bars * score.steps)), Stereo(0));
    for (int index = 0; index < std::ssize(score.parts); ++index) {
        add_part(loop, score, index, instruments.at(score.parts[index].instrument));
    }
    add_reverb(loop, score.room / 100.0f);
    bring_to_level(loop, score.level);
    return Clip(loop);
}

} // namespace benday::sound
