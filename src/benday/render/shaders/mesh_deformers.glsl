// Deforms a mesh's vertices in its own space, in this order: a skin, the user's vertex hook, a
// belly, a bend along a chain, a smear, a plant that is trodden on, and a smush against glass.

#include "belly.glsl"
#include "vertex_hook.glsl"

#ifdef BENT
uniform mat4 joints[8];
uniform float last_joint;
uniform float joint_spacing;

// The joint below a point, and how far the point is toward the next.
int joint_under(vec3 point, out float share) {
    float along = clamp(point.y / joint_spacing, 0.0, last_joint);
    float joint = min(floor(along), last_joint - 1.0);
    share = along - joint;
    return int(joint);
}

vec3 carried_by(int joint, vec3 point) {
    point.y -= float(joint) * joint_spacing;
    return (joints[joint] * vec4(point, 1.0)).xyz;
}

vec3 bent(vec3 point) {
    float share;
    int joint = joint_under(point, share);
    return mix(carried_by(joint, point), carried_by(joint + 1, point), share);
}

vec3 bent_direction(vec3 point, vec3 direction) {
    float share;
    int joint = joint_under(point, share);
    return mix(mat3(joints[joint]) * direction, mat3(joints[joint + 1]) * direction, share);
}
#else
vec3 bent(vec3 point) {
    return point;
}

vec3 bent_direction(vec3 point, vec3 direction) {
    return direction;
}
#endif

#ifdef SMEARED
#include "noise.glsl"

uniform vec3 smear_drag;
uniform vec3 smear_centre;

// It depends on the position alone, so that the outline goes along.
vec3 smeared(vec3 point) {
    const float streaks_per_metre = 7.0;
    const float least_share = 0.25;
    vec3 outward = point - smear_centre;
    float trailing = max(dot(outward, normalize(smear_drag)), 0.0) / max(length(outward), 0.001);
    float streak = smooth_noise(streaks_per_metre * (point.xy + 0.7 * point.zz));
    return point + smear_drag * trailing * mix(least_share, 1.0, streak);
}
#else
vec3 smeared(vec3 point) {
    return point;
}
#endif

#ifdef PLIANT
#include "trodden.glsl"

uniform mat4 plant_to_world;

// All of a plant leans by the push at its root, or its leaves would tear apart.
vec3 trodden(vec3 point) {
    vec2 push = push_at(plant_to_world[3].xz);
    vec3 lean = vec3(push.x, 0.0, push.y) * mat3(plant_to_world) / length(plant_to_world[0].xyz);
    return point + point.y * (0.9 * lean - vec3(0.0, 0.6 * dot(push, push), 0.0));
}
#else
vec3 trodden(vec3 point) {
    return point;
}
#endif

vec3 before_smush(vec3 point) {
    return trodden(smeared(bent(swollen(posed(point)))));
}

#ifdef SMUSHED
uniform vec3 smush_centre;
uniform vec3 smush_normal;
uniform float smush_spread;

float past_plane(vec3 point) {
    return max(dot(point - smush_centre, smush_normal), 0.0);
}

// A little of the depth is kept, so that an eye still lies on top of its head.
vec3 deformed(vec3 point) {
    const float kept_depth = 0.04;
    point = before_smush(point);
    float past = past_plane(point);
    vec3 outward = point - smush_centre - smush_normal * past;
    vec3 sideways = smush_spread * outward / max(length(outward), 0.5);
    return point + (sideways - (1.0 - kept_depth) * smush_normal) * past;
}
#else
float past_plane(vec3 point) {
    return 0.0;
}

vec3 deformed(vec3 point) {
    return before_smush(point);
}
#endif
