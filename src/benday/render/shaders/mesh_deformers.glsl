// Deforms a mesh's vertices in its own space, in this order: a skin, the user's vertex hook, a
// belly, a bend along a chain, a smear, a plant that is trodden on, and a smush against glass.

#include "noise.glsl"
#include "vertex_hook.glsl"

struct Deformed {
    vec3 point;
    vec3 normal;   // Square to the surface.
    vec3 push;     // The same, but for the belly: the way that ink is pushed.
    float pressed; // How far it would have lain past the glass.
};

#ifdef FLEXIBLE
// Widens a mesh about an upright line, most of all at one height. Normals lean up above its middle
// and down below it, so that it is lit as a round thing.
void swell(inout Deformed corner, vec3 centre, float swelling, float reach) {
    float up = clamp((corner.point.y - centre.y) / reach, -1.0, 1.0);
    float hump = 1.0 - up * up;
    float widening = 1.0 + swelling * hump * hump;
    float slope = -4.0 * swelling * up * hump / reach;
    vec2 outward = corner.point.xz - centre.xz;
    corner.point.xz = centre.xz + outward * widening;
    corner.normal.y = corner.normal.y * widening - slope * dot(outward, corner.normal.xz);
}

// `joints` is where their transforms lie in the table.
void bend(inout Deformed corner, int joints, float last_joint, float spacing) {
    float along = clamp(corner.point.y / spacing, 0.0, last_joint);
    float joint = min(floor(along), last_joint - 1.0);
    float share = along - joint;
    mat4 below = table_transform(joints + 3 * int(joint));
    mat4 above = table_transform(joints + 3 * int(joint) + 3);
    vec4 point = vec4(corner.point - vec3(0.0, joint * spacing, 0.0), 1.0);
    corner.point = mix(below * point, above * (point - vec4(0.0, spacing, 0.0, 0.0)), share).xyz;
    mat3 turn = mat3(below) * (1.0 - share) + mat3(above) * share;
    corner.normal = turn * corner.normal;
    corner.push = turn * corner.push;
}

// It depends on the position alone, so that the outline goes along.
vec3 smeared(vec3 point, vec3 drag, vec3 centre) {
    const float streaks_per_metre = 7.0;
    const float least_share = 0.25;
    vec3 outward = point - centre;
    float trailing = max(dot(outward, drag), 0.0) / max(length(outward), 0.001) / max(length(drag), 1e-9);
    float streak = smooth_noise(streaks_per_metre * (point.xy + 0.7 * point.zz));
    return point + drag * trailing * mix(least_share, 1.0, streak);
}

// A little of the depth is kept, so that an eye still lies on top of its head.
void smush(inout Deformed corner, vec3 centre, vec3 normal, float spread) {
    const float kept_depth = 0.04;
    corner.pressed = max(dot(corner.point - centre, normal), 0.0);
    vec3 outward = corner.point - centre - normal * corner.pressed;
    vec3 sideways = spread * outward / max(length(outward), 0.5);
    corner.point += (sideways - (1.0 - kept_depth) * normal) * corner.pressed;
}
#endif

#ifdef PLIANT
#include "trodden.glsl"

// All of a plant leans by the push at its root, or its leaves would tear apart.
vec3 trodden(vec3 point) {
    vec2 push = push_at(mesh_to_world[3].xz);
    vec3 lean = vec3(push.x, 0.0, push.y) * mat3(mesh_to_world) / length(mesh_to_world[0].xyz);
    return point + point.y * (0.95 * lean - vec3(0.0, 0.72 * dot(push, push), 0.0));
}
#endif

Deformed deformed(vec3 point, vec3 normal) {
    normal = posed_direction(point, normal);
    Deformed moved = Deformed(posed(point), normal, normal, 0.0);
#ifdef FLEXIBLE
    int first = thing_deformers();
    vec4 belly = table_texel(first);
    vec4 drag_and_reach = table_texel(first + 1);
    vec4 centre_and_last = table_texel(first + 2);
    vec4 pane_and_spread = table_texel(first + 3);
    vec4 normal_and_spacing = table_texel(first + 4);
    swell(moved, belly.xyz, belly.w, drag_and_reach.w);
    bend(moved, first + 5, centre_and_last.w, normal_and_spacing.w);
    moved.point = smeared(moved.point, drag_and_reach.xyz, centre_and_last.xyz);
#endif
#ifdef PLIANT
    moved.point = trodden(moved.point);
#endif
#ifdef FLEXIBLE
    smush(moved, pane_and_spread.xyz, normal_and_spacing.xyz, pane_and_spread.w);
#endif
    return moved;
}
