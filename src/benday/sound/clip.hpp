#pragma once

#include <glm/vec2.hpp>

#include <cstdint>
#include <span>
#include <vector>

namespace benday {

constexpr int samples_per_second = 44'100;

/// One instant of sound: left in x and right in y, each from -1 to 1.
using Stereo = glm::vec2;

/// A stretch of sound, kept at 16 bits.
class Clip {
public:
    /// What lies beyond -1 or 1 is cut off.
    explicit Clip(std::span<const Stereo> samples);

    int length() const;

    /// `index` must be under the length.
    Stereo at(int index) const;

private:
    std::vector<std::int16_t> left_;
    std::vector<std::int16_t> right_; ///< Empty if it is the same.
};

} // namespace benday
