#include "benday/sound/clip.hpp"

#include <glm/common.hpp>

namespace benday {
namespace {

constexpr float full_scale = 32'767;

} // namespace

Clip::Clip(std::span<const Stereo> samples) {
    samples_.reserve(samples.size());
    for (const Stereo sample : samples) {
        samples_.emplace_back(glm::clamp(sample, -1.0f, 1.0f) * full_scale);
    }
}

int Clip::length() const {
    return static_cast<int>(samples_.size());
}

Stereo Clip::at(int index) const {
    return Stereo(samples_[index]) * (1 / full_scale);
}

} // namespace benday
