#include "benday/sound/internal/synthesis.hpp"

#include <algorithm>
#include <array>

namespace benday::sound {
namespace {

class Delay {
public:
    explicit Delay(int samples) : ring_(samples) {}

    float oldest() const {
        return ring_[place_];
    }

    void push(float sample) {
        ring_[place_] = sample;
        place_ = place_ + 1 < ring_.size() ? place_ + 1 : 0;
    }

private:
    std::vector<float> ring_;
    std::size_t place_ = 0;
};

/// Schroeder's reverberator: echoes between pairs of walls, and then all-pass filters to smear
/// them.
class Reverberator {
public:
    /// `stretch` is added to every delay, so that each ear hears a room of its own.
    explicit Reverberator(int stretch)
        : walls_{Wall{Delay(1187 + stretch)}, Wall{Delay(1361 + stretch)},
                 Wall{Delay(1553 + stretch)}, Wall{Delay(1777 + stretch)}},
          smears_{Delay(241 + stretch), Delay(557 + stretch)} {}

    float next(float sample) {
        constexpr float bass_rate = 0.04f;
        constexpr float treble_kept = 0.6f;
        constexpr float reflected = 0.78f;
        constexpr float smeared = 0.5f;
        constexpr float gain = 0.33f;
        // Keeps a dying echo out of the denormal numbers, which are very slow.
        constexpr float bias = 1e-12f;

        // Bass would only muddy the echo.
        bass_ += (sample + bias - bass_) * bass_rate;
        float echo = 0;
        for (Wall& wall : walls_) {
            echo += wall.delay.oldest();
            wall.dulled += (wall.delay.oldest() - wall.dulled) * treble_kept;
            wall.delay.push(sample - bass_ + wall.dulled * reflected);
        }
        for (Delay& smear : smears_) {
            const float fed = echo + smear.oldest() * smeared;
            echo = smear.oldest() - fed * smeared;
            smear.push(fed);
        }
        return echo * gain;
    }

private:
    struct Wall {
        Delay delay;
        float dulled = 0;
    };

    std::array<Wall, 4> walls_;
    std::array<Delay, 2> smears_;
    float bass_ = 0;
};

} // namespace

void add_reverb(std::span<Stereo> loop, float share) {
    constexpr std::size_t ringing_samples = 2 * samples_per_second;
    Reverberator left(0);
    Reverberator right(46);
    for (const Stereo sample : loop.last(std::min(ringing_samples, loop.size()))) {
        left.next(sample.x);
        right.next(sample.y);
    }
    for (Stereo& sample : loop) {
        sample += Stereo(left.next(sample.x), right.next(sample.y)) * share;
    }
}

} // namespace benday::sound
