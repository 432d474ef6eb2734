// Poses a vertex in its mesh's space: by the skin, and then by the user's own `vertex` function.

#include "skin.glsl"
#include "thing.glsl"

#ifdef HAS_VERTEX_HOOK
uniform float seconds;
#include VERTEX_HOOK

vec3 posed(vec3 point) {
    return vertex(skinned(point));
}

// Turns a normal by the cofactors of the hook's Jacobian, which is found by finite differences.
// It keeps its length, since that of a hull's normal is the outline's mitre.
vec3 posed_direction(vec3 point, vec3 direction) {
    point = skinned(point);
    direction = skinned_direction(direction);
    float hook_step = thing_hook_step();
    vec3 moved = vertex(point);
    vec3 by_x = (vertex(point + vec3(hook_step, 0.0, 0.0)) - moved) / hook_step;
    vec3 by_y = (vertex(point + vec3(0.0, hook_step, 0.0)) - moved) / hook_step;
    vec3 by_z = (vertex(point + vec3(0.0, 0.0, hook_step)) - moved) / hook_step;
    vec3 turned = mat3(cross(by_y, by_z), cross(by_z, by_x), cross(by_x, by_y)) * direction;
    return length(turned) > 1e-12 ? normalize(turned) * length(direction) : direction;
}
#else
vec3 posed(vec3 point) {
    return skinned(point);
}

vec3 posed_direction(vec3 point, vec3 direction) {
    return skinned_direction(direction);
}
#endif
