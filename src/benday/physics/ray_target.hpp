#pragma once

#include "benday/geometry/mesh.hpp"

#include <optional>

namespace benday {

/// A mesh that game rules can cast rays at. It is immutable, so threads may share it.
class RayTarget {
public:
    struct Hit {
        float share = 1; ///< The fraction of the way along the ray.
        int triangle = 0;
    };

    /// The mesh must have at least one triangle.
    explicit RayTarget(MeshRef mesh);
    ~RayTarget();

    /// The first front face that the segment hits, in the mesh's own space.
    std::optional<Hit> cast(vec3 from, vec3 to) const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace benday
