#include "oddjobs/jobs/wobble_league/scenery/woods.hpp"

namespace oddjobs::wobble_league {

std::vector<benday::Grove> plant_woods(std::span<const vec3> roots, float scale) {
    constexpr float camera_pitch = 32;
    benday::Random random("wobble-league", "woods");
    std::vector<benday::Grove> groves;
    for (const art::Prop* kind : {&art::props::tree, &art::props::pine, &art::props::tree,
                                  &art::props::pine, &art::props::tree}) {
        MeshBuilder mesh;
        kind->add(mesh, random);
        groves.emplace_back(mesh.build(), camera_pitch);
    }
    for (const vec3 root : roots) {
        benday::Grove& grove = groves[random.below(static_cast<int>(groves.size()))];
        grove.plant(root, scale * random.uniform(0.85f, 1.2f));
    }
    return groves;
}

} // namespace oddjobs::wobble_league
