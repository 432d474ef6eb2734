#include "oddjobs/jobs/wobble_league/pitch/pitch.hpp"

#include "benday/core/hash.hpp"
#include "benday/geometry/mesh_builder.hpp"

#include <algorithm>
#include <numeric>

namespace oddjobs::wobble_league {
namespace {

using benday::Mesh;
using benday::MeshBuilder;
using benday::MeshRef;
using benday::Paintable;

/// The floor to the south of the pools' north edge, piece by piece from west to east. `edge` gains
/// the corners that they have on it.
std::vector<std::vector<vec2>> pieces_between(std::span<const Pool> pools,
                                              std::vector<vec2>& edge) {
    const float north = pools.front().low.y;
    const float cut_z = half_pitch.y - corner_cut;
    const float cut_x = half_pitch.x - corner_cut;
    std::vector<std::vector<vec2>> pieces{
        {{-cut_x, half_pitch.y}, {-half_pitch.x, cut_z}, {-half_pitch.x, north}}};
    edge.emplace_back(-half_pitch.x, north);
    for (const Pool& pool : pools) {
        pieces.back().insert(pieces.back().end(), {pool.low, {pool.low.x, pool.high.y}});
        pieces.push_back({pool.high, {pool.high.x, north}});
        edge.insert(edge.end(), {pool.low, {pool.high.x, north}});
    }
    pieces.back().insert(pieces.back().end(),
                         {{half_pitch.x, north}, {half_pitch.x, cut_z}, {cut_x, half_pitch.y}});
    edge.emplace_back(half_pitch.x, north);
    return pieces;
}

/// Convex pieces that share their edges, and so make one chart. Each is a fan about its middle.
MeshRef floor_mesh(const Plan& plan) {
    std::vector<vec2> middle;
    std::vector<std::vector<vec2>> pieces;
    if (!plan.pools.empty()) {
        pieces = pieces_between(plan.pools, middle);
    }
    const float south = plan.pools.empty() ? half_pitch.y : plan.pools.front().low.y;
    std::array<std::vector<vec2>, 2> goals;
    for (const WallPost& post : wall_posts()) {
        if (std::abs(post.inner.x) <= half_pitch.x && post.inner.y <= south) {
            middle.push_back(post.inner);
        }
        if (std::abs(post.inner.y) <= goal_half_width) {
            goals.at(post.inner.x < 0 ? 0 : 1).push_back(post.inner);
        }
    }
    pieces.insert(pieces.end(), {middle, goals[0], goals[1]});

    MeshBuilder mesh;
    for (const std::vector<vec2>& corners : pieces) {
        const vec2 hub = std::accumulate(corners.begin(), corners.end(), vec2{}) /
                         static_cast<float>(corners.size());
        for (std::size_t corner = 0; corner < corners.size(); ++corner) {
            mesh.patch({hub, corners[corner], corners[(corner + 1) % corners.size()]}, 0,
                       plan.floor);
        }
    }
    return mesh.build();
}

void add_block(MeshBuilder& mesh, const Block& block) {
    mesh.box({.at = block.at,
              .size = block.size,
              .colour = block.colour,
              .top_scale = block.top_scale,
              .top_shift = block.top_shift});
}

/// As one closed solid, so that it has no line at each post.
void ink_wall(benday::Hull& hull, const std::vector<WallPost>& posts) {
    std::vector<vec3> corners;
    for (const WallPost& post : posts) {
        corners.insert(corners.end(), {raised(post.inner), raised(post.inner, post.height),
                                       raised(post.outer, post.height), raised(post.outer)});
    }
    const auto count = static_cast<std::uint32_t>(corners.size());
    benday::Indices triangles;
    for (std::uint32_t here = 0; here < count; ++here) {
        const std::uint32_t round = here / 4 * 4 + (here + 1) % 4;
        const std::uint32_t next = (here + 4) % count;
        triangles.insert(triangles.end(), {next, here, round, next, round, (round + 4) % count});
    }
    add_to_hull(hull, corners, triangles);
}

Mesh walls_mesh(const Plan& plan) {
    const std::vector<WallPost> posts = wall_posts();
    MeshBuilder builder;
    WallPost from = posts.back();
    for (const WallPost& to : posts) {
        const vec3 inner_from = raised(from.inner, from.height);
        const vec3 inner_to = raised(to.inner, to.height);
        const vec3 outer_from = raised(from.outer, from.height);
        const vec3 outer_to = raised(to.outer, to.height);
        builder.face({raised(to.inner), raised(from.inner), inner_from, inner_to}, plan.wall);
        builder.face({inner_to, inner_from, outer_from, outer_to}, plan.wall);
        builder.face({raised(from.outer), raised(to.outer), outer_to, outer_from}, plan.wall);
        from = to;
    }
    for (const Block& block : plan.blocks) {
        add_block(builder, block);
    }

    Mesh mesh = *builder.build();
    ink_wall(mesh.hull, posts);
    return mesh;
}

/// What faces the ground, the crowd or the inside of a block cannot be painted.
bool is_in_reach(const Plan& plan, const benday::Texel& texel) {
    constexpr float clearance = 0.05f;
    const vec3 point = texel.position + texel.normal * clearance;
    return point.y > 0 && is_on_pitch(on_ground(point)) &&
           std::ranges::none_of(plan.blocks,
                                [&](const Block& block) { return block.contains(point); });
}

std::shared_ptr<const Paintable> mover_surface(const Block& block) {
    MeshBuilder mesh;
    add_block(mesh, block);
    const auto is_not_underneath = [](const benday::Texel& texel) {
        return texel.normal.y > -0.5f;
    };
    return std::make_shared<const Paintable>(
        *mesh.build(), Paintable::Settings{paint_texels_per_metre, is_not_underneath});
}

} // namespace

Pitch::Pitch(Arena where) : arena(where), plan(plan_of(where)) {
    const Paintable::Settings settings{paint_texels_per_metre, [this](const benday::Texel& texel) {
                                           return is_in_reach(plan, texel);
                                       }};
    surfaces.push_back(std::make_shared<const Paintable>(*floor_mesh(plan), settings));
    surfaces.push_back(std::make_shared<const Paintable>(walls_mesh(plan), settings));
    for (const FlapPlan& flap : plan.flaps) {
        surfaces.push_back(mover_surface(flap.block));
    }
    for (const Block& carriage : plan.carriages) {
        surfaces.push_back(mover_surface(carriage));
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
