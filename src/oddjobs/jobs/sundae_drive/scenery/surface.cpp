#include "oddjobs/jobs/sundae_drive/scenery/surface.hpp"

#include <algorithm>

namespace oddjobs::sundae_drive {

float paving_height(const Block& block, vec2 point) {
    constexpr float kerb_ramp = 0.3f;
    const float gap = block.streets.nearest(point).gap;
    if (gap < street_edge) {
        return pavement_height * glm::smoothstep(kerb_offset - kerb_ramp, kerb_offset, gap);
    }
    float off_paving = gap - street_edge;
    for (const Alley& alley : block.alleys) {
        off_paving = std::min(off_paving, alley.ground().distance_to(point));
    }
    return glm::mix(pavement_height, land_height, std::min(off_paving / verge_width, 1.0f));
}

float surface_height(const Neighbourhood& city, vec2 point) {
    const Block* block = city.block_at(point);
    return city.height(point) +
           (block != nullptr ? paving_height(*block, point - city.offset_of(*block)) : 0);
}

benday::mat4 onto_slope(const Block& block, vec2 point) {
    const vec2 slope = block.terrain.slope(point);
    benday::mat4 shear{1};
    shear[0].y = slope.x;
    shear[2].y = slope.y;
    shear[3].y = block.terrain.height(point) - glm::dot(slope, point);
    return shear;
}

} // namespace oddjobs::sundae_drive
