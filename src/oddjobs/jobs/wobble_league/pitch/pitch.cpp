#include "oddjobs/jobs/wobble_league/pitch/pitch.hpp"

#include "benday/core/hash.hpp"
#include "benday/geometry/mesh_builder.hpp"

#include <numeric>

namespace oddjobs::wobble_league {
namespace {

using benday::Mesh;
using benday::MeshBuilder;
using benday::MeshRef;
using benday::Paintable;

/// The tiles share their edges, and so make one chart. Each is a fan about its middle.
MeshRef level_mesh(const std::vector<std::vector<vec2>>& tiles, float height, Colour colour) {
    MeshBuilder mesh;
    for (const std::vector<vec2>& corners : tiles) {
        const vec2 hub = std::accumulate(corners.begin(), corners.end(), vec2{}) /
                         static_cast<float>(corners.size());
        for (std::size_t corner = 0; corner < corners.size(); ++corner) {
            mesh.patch({hub, corners[corner], corners[(corner + 1) % corners.size()]}, height,
                       colour);
        }
    }
    return mesh.build();
}

MeshRef blocks_mesh(std::span<const Block> blocks) {
    MeshBuilder mesh;
    for (const Block& block : blocks) {
        mesh.box({.at = block.at,
                  .size = block.size,
                  .colour = block.colour,
                  .top_scale = block.top_scale,
                  .top_shift = block.top_shift});
    }
    return mesh.build();
}

/// A convex solid that stands on the floor, with its ink.
void add_wall(Mesh& mesh, const std::vector<vec2>& footing, float height, Colour colour) {
    MeshBuilder builder;
    builder.copy(mesh);
    builder.patch(footing, height, colour);
    std::vector<vec3> corners;
    benday::Indices triangles{1, 5, 3, 1, 7, 5};
    for (std::uint32_t corner = 0; corner < footing.size(); ++corner) {
        const std::uint32_t next = (corner + 1) % footing.size();
        const vec2 from = footing[corner];
        const vec2 to = footing[next];
        builder.face({raised(to), raised(from), raised(from, height), raised(to, height)}, colour);
        corners.insert(corners.end(), {raised(from), raised(from, height)});
        triangles.insert(triangles.end(), {2 * next, 2 * corner, 2 * corner + 1, 2 * next,
                                           2 * corner + 1, 2 * next + 1});
    }
    mesh = *builder.build();
    add_to_hull(mesh.hull, corners, triangles);
}

Mesh walls_mesh(const Plan& plan) {
    Mesh mesh = *blocks_mesh(plan.blocks);
    for (std::size_t edge = 0; edge < plan.outline.size(); ++edge) {
        if (plan.outline[edge].wall > 0) {
            add_wall(mesh, plan.footing(edge), plan.outline[edge].wall, plan.wall);
        }
    }
    return mesh;
}

/// What faces the ground or the crowd, or lies under something else, cannot be painted.
bool is_in_reach(const Plan& plan, const benday::Texel& texel) {
    constexpr float clearance = 0.05f;
    const vec3 point = texel.position + texel.normal * clearance;
    const std::optional<float> ground = plan.ground_at(on_ground(point));
    return ground && point.y > *ground && glm::length(on_ground(point)) >= plan.turntable;
}

std::shared_ptr<const Paintable> mover_surface(const Mesh& mesh) {
    const auto is_not_underneath = [](const benday::Texel& texel) {
        return texel.normal.y > -0.5f;
    };
    return std::make_shared<const Paintable>(
        mesh, Paintable::Settings{paint_texels_per_metre, is_not_underneath});
}

} // namespace

Pitch::Pitch(Arena where) : arena(where), plan(plan_of(where)) {
    const Paintable::Settings settings{paint_texels_per_metre, [this](const benday::Texel& texel) {
                                           return is_in_reach(plan, texel);
                                       }};
    surfaces.push_back(std::make_shared<const Paintable>(
        *level_mesh(plan.floor_tiles(), 0, plan.floor), settings));
    surfaces.push_back(std::make_shared<const Paintable>(walls_mesh(plan), settings));
    for (const Block& carriage : plan.carriages) {
        surfaces.push_back(mover_surface(*blocks_mesh({&carriage, 1})));
    }
    if (plan.turntable > 0) {
        surfaces.push_back(mover_surface(*level_mesh({round_corners(vec2{plan.turntable})},
                                                     turntable_height, benday::rgb(0xfff4dc))));
    }
}

std::uint64_t Pitch::layout_hash() const {
    benday::Hasher hasher;
    for (const std::shared_ptr<const Paintable>& surface : surfaces) {
        hasher.add(surface->layout_hash());
    }
    return hasher.result();
}

int Pitch::scoring_texels() const {
    int count = 0;
    for (const std::shared_ptr<const Paintable>& surface : surfaces) {
        count += static_cast<int>(surface->scoring_texels().size());
    }
    return count;
}

} // namespace oddjobs::wobble_league
