#include "oddjobs/jobs/sundae_drive/view/cones.hpp"

#include "benday/core/easing.hpp"
#include "oddjobs/jobs/sundae_drive/art/ice_creams.hpp"

#include <algorithm>

namespace oddjobs::sundae_drive {

Cones::Cones(const Progress& progress) {
    for (const Flavour& flavour : progress.flavours) {
        meshes_.push_back(art::make_ice_cream(flavour.colour));
    }
}

const MeshRef& Cones::of(int flavour) const {
    return meshes_.at(flavour);
}

void Cones::draw_flying(Scene& scene, const Glimpse& glimpse) const {
    constexpr float thrown_from = 4.4f;
    constexpr float caught_at = 1.4f;
    for (const Cone& cone : glimpse.state.cones) {
        const float share = std::min((cone.ticks + glimpse.blend) / cone.flight_ticks, 1.0f);
        const float arc = 0.14f * glm::distance(cone.from, cone.to) * benday::hop(share);
        const float height = glm::mix(thrown_from, caught_at, share) + arc;
        const benday::Placement placement{
            .at = benday::raised(glm::mix(cone.from, cone.to, share), height),
            .yaw = benday::yaw_toward(cone.to - cone.from),
            .pitch = 720 * share,
            .scale = vec3{1.6f}};
        art::add_part(scene, of(cone.flavour), placement.matrix());
    }
}

} // namespace oddjobs::sundae_drive
