// Moves a vertex by the joints of its skin.

#ifdef SKINNED
// Each holds the first three rows of a joint's matrix.
layout(std140) uniform Joints {
    mat3x4 joint_rows[256];
};

layout(location = 6) in vec4 joint_indices;
layout(location = 7) in vec4 joint_weights;

mat3x4 blend_joints(vec4 joints, vec4 weights) {
    return joint_rows[int(joints.x)] * weights.x + joint_rows[int(joints.y)] * weights.y +
           joint_rows[int(joints.z)] * weights.z + joint_rows[int(joints.w)] * weights.w;
}

#ifdef EIGHT_JOINTS
layout(location = 8) in vec4 more_joint_indices;
layout(location = 9) in vec4 more_joint_weights;

mat3x4 skin_matrix() {
    return blend_joints(joint_indices, joint_weights) + blend_joints(more_joint_indices, more_joint_weights);
}
#else
mat3x4 skin_matrix() {
    return blend_joints(joint_indices, joint_weights);
}
#endif

vec3 skinned(vec3 point) {
    return vec4(point, 1.0) * skin_matrix();
}

// It stays square to its surface, and keeps its length.
vec3 skinned_direction(vec3 direction) {
    mat3 rows = mat3(skin_matrix());
    vec3 turned = direction *
                  mat3(cross(rows[1], rows[2]), cross(rows[2], rows[0]), cross(rows[0], rows[1]));
    return turned * sqrt(dot(direction, direction) / max(dot(turned, turned), 1e-30));
}
#else
vec3 skinned(vec3 point) {
    return point;
}

vec3 skinned_direction(vec3 direction) {
    return direction;
}
#endif
