#include "oddjobs/jobs/sundae_drive/city/jump.hpp"

#include <algorithm>
#include <cmath>

namespace oddjobs::sundae_drive {
namespace {

// Metres from the middle.
constexpr float waters_edge = 2.5f;
constexpr float crest = 3.6f;

constexpr float crest_height = 1.3f;

} // namespace

float Jump::height(benday::vec2 point) const {
    constexpr float shoulder = 1; // The truck is wide, and tips off a ramp's side by degrees.
    const benday::vec2 local = glm::abs(ground.to_local(point));
    const float inner = (local.x - waters_edge) / (crest - waters_edge);
    const float outer = (half_size.x - local.x) / (half_size.x - crest);
    const float aside = std::clamp((half_size.y + shoulder - local.y) / shoulder, 0.0f, 1.0f);
    return crest_height * std::max(std::min(inner, outer), 0.0f) * aside;
}

bool Jump::is_wet(benday::vec2 point) const {
    return ground.contains(point) && std::abs(ground.to_local(point).x) < waters_edge;
}

} // namespace oddjobs::sundae_drive
