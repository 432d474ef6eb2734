#pragma keywords PUSHED BELLY BENT SMEARED SMUSHED PLIANT

#include "shape.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 push;

uniform mat4 model_to_clip;
uniform mat3 push_to_view;
uniform vec2 push_size;
uniform vec4 colour;

flat out vec4 premultiplied;

void main() {
    premultiplied = vec4(colour.rgb * colour.a, colour.a);
    gl_Position = model_to_clip * vec4(shaped(position), 1.0);

#ifdef PUSHED
    // Pushing after the projection, times w, makes the line as wide at any distance.
    vec2 outward = (push_to_view * bent_direction(position, push)).xy;
    gl_Position.xy += outward * push_size * gl_Position.w;
#endif
}
