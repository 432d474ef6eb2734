#pragma keywords TRODDEN

#ifdef TRODDEN
#include "trodden.glsl"
#endif

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 to_tip;
layout(location = 2) in vec4 colour;

uniform float count; // Of the points that are drawn.

out Seed {
    vec3 root;
    vec3 to_tip;
    vec2 push;
    vec3 colour;
} seed;

void main() {
    // The last tenth dwindles, so that no blade pops as the lawn thins.
    float size = clamp(10.0 * (1.0 - float(gl_VertexID) / count), 0.0, 1.0);
    seed.root = position;
    seed.to_tip = to_tip * size;
    seed.colour = colour.rgb;
#ifdef TRODDEN
    seed.push = push_at(position.xz);
#else
    seed.push = vec2(0.0);
#endif
}
