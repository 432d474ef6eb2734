// What falls from the sky. Each speck is a function of its number and the time, so none is stored.

#include "quad.glsl"
#include "view.glsl"

uniform mat3 view_to_world;
uniform vec2 field_corner;
uniform float field_size;
uniform vec3 velocity;

// Three numbers from 0 to 1, by Jarzynski and Olano's pcg3d hash.
vec3 speck_randoms(int speck, int fall) {
    uvec3 state = uvec3(ivec3(speck, fall, 1)) * 1664525u + 1013904223u;
    for (int pass = 0; pass < 2; ++pass) {
        state.x += state.y * state.z;
        state.y += state.z * state.x;
        state.z += state.x * state.y;
        state ^= state >> 16u;
    }
    return vec3(state >> 8u) / 16777216.0;
}

// A spot that keeps its place in the world. When the field moves off it, it comes round to the far
// side.
vec2 spot_in_field(vec2 share) {
    return field_corner + mod(share * field_size - field_corner, field_size);
}
