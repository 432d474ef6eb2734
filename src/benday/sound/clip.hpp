#pragma once

#include <glm/vec2.hpp>

#include <cstdint>
#include <span>
#include <vector>

namespace benday {

constexpr int samples_per_second = 44'100;

/// One stereo sample: left in x and right in y, each from -1 to 1.
using Stereo = glm::vec2;

/// A buffer of audio, stored as 16-bit samples.
class Clip {
public:
    /// Samples beyond -1 or 1 are clipped.
    explicit Clip(std::span<const Stereo> samples);

    int length() const;

    /// `index` must be under the length.
    Stereo at(int index) const;

private:
    std::vector<std::int16_t> left_;
    std::vector<std::int16_t> right_; ///< Empty for a mono clip.
};

} // namespace benday
