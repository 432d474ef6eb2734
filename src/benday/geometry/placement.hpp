#pragma once

#include "benday/geometry/mesh.hpp"

#include <glm/mat4x4.hpp>

namespace benday {

using glm::mat4;

/// A transform. The shape is scaled, then rolled, pitched and yawed, then moved. Models face +z
/// (south), and angles are in degrees.
struct Placement {
    vec3 at{};
    float yaw = 0;   ///< About y. 90 turns a model's front to +x.
    float pitch = 0; ///< About x. A positive pitch leans a model's top forward.
    float roll = 0;  ///< About z. A positive roll leans a model's top to -x.
    vec3 scale{1};

    mat4 matrix() const;
};

/// The yaw that turns a model's front toward a direction on the ground.
float yaw_toward(vec2 direction);

vec3 transform_point(const mat4& matrix, vec3 point);

/// The axis-aligned box round the transformed box.
Bounds transform_bounds(const mat4& matrix, const Bounds& bounds);

/// Transforms a mesh's vertices. If the matrix mirrors, the winding is reversed to match.
Mesh transformed(Mesh mesh, const mat4& matrix);

} // namespace benday
