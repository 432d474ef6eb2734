#pragma once

#include "benday/geometry/mesh.hpp"

#include <optional>

namespace benday {

/// A mesh that rules can cast rays at. It never changes, so threads may share it.
class RayTarget {
public:
    struct Hit {
        float share = 1; ///< Of the way along the ray.
        int triangle = 0;
    };

    /// The mesh must have a triangle.
    explicit RayTarget(MeshRef mesh);
    ~RayTarget();

    /// The first triangle whose front the ray meets, in the mesh's own space.
    std::optional<Hit> cast(vec3 from, vec3 to) const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace benday
