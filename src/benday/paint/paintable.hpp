#pragma once

#include "benday/geometry/atlas.hpp"
#include "benday/physics/ray_target.hpp"

#include <functional>

namespace benday {

/// A mesh that takes paint: its lightmap UVs, and the texels of its paint map that score. It never
/// changes, so games may share it.
class Paintable {
public:
    struct Settings {
        float texels_per_metre = 5;

        /// If set, texels for which it says no count as padding: those out of reach, say.
        std::function<bool(const Texel&)> scores;
    };

    /// Where a ray has landed.
    struct Spot {
        float share = 1; ///< Of the way along the ray.
        int chart = 0;
        vec2 uv{};
    };

    Paintable(const Mesh& mesh, const Settings& settings);

    /// Magnify it for a lightmap with the same UVs.
    const Atlas& atlas() const;

    /// In the mesh's own space, so a thing that moves takes its paint along.
    std::optional<Spot> cast(vec3 from, vec3 to) const;

    /// Its mesh and, on top, flat details that share its UVs and so lie under its paint: lines on a
    /// floor, say. Each triangle must lie wholly on one flat face, or it is left out.
    MeshRef with_details(const Mesh& details) const;

    /// Each covers the same area, to within a twentieth.
    std::span<const Texel> scoring_texels() const;
    bool scores(ivec2 texel) const;

    /// Covers the UVs and what scores. If it changes, so does the game.
    std::uint64_t layout_hash() const;

private:
    Atlas atlas_;
    RayTarget target_;
    std::vector<Texel> scoring_;
    std::vector<bool> scores_;
};

} // namespace benday
