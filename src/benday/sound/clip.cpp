#include "benday/sound/clip.hpp"

#include <glm/common.hpp>

#include <algorithm>

namespace benday {
namespace {

constexpr float full_scale = 32'767;

} // namespace

Clip::Clip(std::span<const Stereo> samples) {
    const bool is_mono = std::ranges::all_of(samples, [](Stereo each) { return each.x == each.y; });
    left_.reserve(samples.size());
    right_.reserve(is_mono ? 0 : samples.size());
    for (const Stereo sample : samples) {
        const glm::vec<2, std::int16_t> sides = glm::clamp(sample, -1.0f, 1.0f) * full_scale;
        left_.push_back(sides.x);
        if (!is_mono) {
            right_.push_back(sides.y);
        }
    }
}

int Clip::length() const {
    return static_cast<int>(left_.size());
}

Stereo Clip::at(int index) const {
    const std::vector<std::int16_t>& right = right_.empty() ? left_ : right_;
    return Stereo(left_[index], right[index]) * (1 / full_scale);
}

} // namespace benday
