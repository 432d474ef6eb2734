// Moves a vertex by the joints of its skin.

#ifdef SKINNED
// Each holds the first three rows of a joint's matrix.
layout(std140) uniform Joints {
    mat3x4 joint_rows[256];
};

layout(location = 6) in vec4 pulling_joints;
layout(location = 7) in vec4 pulling_weights;

mat3x4 pull_of(vec4 joints, vec4 weights) {
    return joint_rows[int(joints.x)] * weights.x + joint_rows[int(joints.y)] * weights.y +
           joint_rows[int(joints.z)] * weights.z + joint_rows[int(joints.w)] * weights.w;
}

#ifdef EIGHT_JOINTS
layout(location = 8) in vec4 further_joints;
layout(location = 9) in vec4 further_weights;

mat3x4 pull() {
    return pull_of(pulling_joints, pulling_weights) + pull_of(further_joints, further_weights);
}
#else
mat3x4 pull() {
    return pull_of(pulling_joints, pulling_weights);
}
#endif

vec3 skinned(vec3 point) {
    return vec4(point, 1.0) * pull();
}

// It stays square to its surface, and keeps its length.
vec3 skinned_direction(vec3 direction) {
    mat3 rows = mat3(pull());
    vec3 pulled = direction *
                  mat3(cross(rows[1], rows[2]), cross(rows[2], rows[0]), cross(rows[0], rows[1]));
    return pulled * sqrt(dot(direction, direction) / max(dot(pulled, pulled), 1e-30));
}
#else
vec3 skinned(vec3 point) {
    return point;
}

vec3 skinned_direction(vec3 direction) {
    return direction;
}
#endif
