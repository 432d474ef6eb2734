#include "oddjobs/jobs/bin_day/view/hedges.hpp"

#include "oddjobs/art/barriers.hpp"
#include "oddjobs/jobs/bin_day/level/yards.hpp"
#include "oddjobs/jobs/bin_day/scenery/scenery.hpp"

namespace oddjobs::bin_day {

std::vector<MeshRef> make_hedges(const Level& level) {
    std::vector<MeshRef> meshes;
    for (const Yard& yard : level.yards) {
        benday::MeshBuilder mesh;
        const float ground = ground_height(*level.town, yard.area.centre);
        const auto corners = yard.area.corners();
        mesh.patch({corners.begin(), corners.end()}, ground + 0.03f, palette::lawn);
        for (const Footprint& hedge : hedges_of(yard)) {
            const auto placed =
                mesh.place({.at = benday::raised(hedge.centre, ground),
                            .yaw = benday::yaw_toward(benday::right_of(hedge.forward)),
                            .scale = {1, 1, 0.7f}});
            art::add_barrier(mesh, art::Barrier::hedge, -hedge.half_size.x, hedge.half_size.x);
        }
        meshes.push_back(mesh.build());
    }
    return meshes;
}

} // namespace oddjobs::bin_day
