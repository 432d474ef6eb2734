#include "oddjobs/jobs/wobble_league/scenery/dressing.hpp"

namespace oddjobs::wobble_league {
namespace {

constexpr Colour tiles = rgb(0xd6f5f0);

void line_pool(Dressing& dressing, const Pool& pool) {
    const std::vector<vec2> corners = benday::rectangle_points(pool.low, pool.high);
    MeshBuilder lining;
    lining.patch(corners, -pool_depth, material::sand);
    for (std::size_t corner = 0; corner < corners.size(); ++corner) {
        const vec2 from = corners[corner];
        const vec2 to = corners[(corner + 1) % corners.size()];
        lining.face({raised(from, -pool_depth), raised(to, -pool_depth), raised(to), raised(from)},
                    tiles);
        dressing.fittings.front().rod({.from = raised(from),
                                       .to = raised(to),
                                       .radius = 0.1f,
                                       .colour = palette::white,
                                       .sides = 4});
    }
    dressing.unbaked.push_back({.mesh = lining.build(), .surface = benday::Surface::ground});
}

/// A raised one, beyond the wall. Returns its water's corners.
std::vector<vec2> build_basin(Dressing& dressing, vec2 centre, float radius) {
    constexpr float rim = 0.75f;
    const std::vector<vec2> corners = benday::circle_points(centre, radius, 10);
    MeshBuilder& mesh = dressing.props_at(centre);
    dressing.ground.patch(corners, ground_level + 2 * art::coat, palette::water);
    for (std::size_t corner = 0; corner < corners.size(); ++corner) {
        const vec2 span = corners[(corner + 1) % corners.size()] - corners[corner];
        const auto placed = mesh.place({.at = raised(corners[corner] + span / 2.0f, ground_level),
                                        .yaw = benday::yaw_toward(span)});
        mesh.box({.size = {0.36f, rim, glm::length(span) + 0.12f},
                  .colour = corner % 2 == 0 ? tiles : palette::white});
    }
    return corners;
}

} // namespace

void build_pools(Dressing& dressing) {
    constexpr float basin_level = 0.6f;
    const auto fill = [&](const std::vector<vec2>& corners, float level) {
        MeshBuilder water;
        water.patch(corners, level, rgb(0x22c9c0));
        dressing.unbaked.push_back({.mesh = water.build(), .surface = benday::Surface::water});
    };
    for (const Pool& pool : dressing.plan.pools) {
        line_pool(dressing, pool);
        fill(benday::rectangle_points(pool.low, pool.high), pool.level);
    }
    for (const vec3 root : dressing.plan.tentacles) {
        if (!is_on_pitch(on_ground(root))) {
            const float side = root.x < 0 ? -1 : 1;
            fill(build_basin(dressing, on_ground(root) + vec2{0.7f * side, 0}, 2), basin_level);
            fill(build_basin(dressing, {15.6f * side, 6.8f}, 2.5f), basin_level);
        }
    }
}

} // namespace oddjobs::wobble_league
