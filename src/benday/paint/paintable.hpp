#pragma once

#include "benday/geometry/atlas.hpp"
#include "benday/physics/ray_target.hpp"

#include <functional>

namespace benday {

/// A mesh that can be painted: its lightmap UVs, and which texels of its paint map count toward the
/// score. It is immutable, so games may share it.
class Paintable {
public:
    struct Settings {
        float texels_per_metre = 5;

        /// If set, texels for which it returns false do not score: those out of reach, say.
        std::function<bool(const Texel&)> scores;
    };

    /// Where a ray has hit the mesh.
    struct Spot {
        float share = 1; ///< The fraction of the way along the ray.
        int chart = 0;
        vec2 uv{};
    };

    Paintable(const Mesh& mesh, const Settings& settings);

    /// The UV layout. `Atlas::magnified` gives a finer one with the same UVs, for a lightmap.
    const Atlas& atlas() const;

    /// Casts a ray in the mesh's own space, so that the paint of a moving object moves with it.
    std::optional<Spot> cast(vec3 from, vec3 to) const;

    /// The mesh, with flat decals on top that share its UVs and so get painted over: lines on a
    /// floor, say. A triangle of `details` that does not lie on one flat face is left out.
    MeshRef with_details(const Mesh& details) const;

    /// The texels that count toward the score. Their areas on the mesh differ by under 5%.
    std::span<const Texel> scoring_texels() const;
    bool scores(ivec2 texel) const;

    /// A hash of the UVs and the scoring texels. If it changes, so do the results of games.
    std::uint64_t layout_hash() const;

private:
    Atlas atlas_;
    RayTarget target_;
    std::vector<Texel> scoring_;
    std::vector<bool> scores_;
};

} // namespace benday
