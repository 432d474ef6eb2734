#pragma keywords PUSHED BELLY BENT SMEARED SMUSHED PLIANT

#include "cut_out_vertex.glsl"
#include "mesh_deformers.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 push;
layout(location = 2) in vec4 vertex_colour; // Only a cut-out has it.

uniform mat4 model_to_clip;
uniform mat3 push_to_view;
uniform vec2 push_size;
uniform vec2 shift;
uniform vec4 colour;

flat out vec4 premultiplied;

void main() {
    premultiplied = vec4(colour.rgb * colour.a, colour.a);
    gl_Position = model_to_clip * vec4(deformed(position), 1.0);
    pass_on_texture(vertex_colour.a);

#ifdef SHIFTED
    gl_Position.xy += shift * gl_Position.w;
#endif

#ifdef PUSHED
    // Pushing after the projection, times w, makes the line as wide at any distance.
    vec3 turned = bent_direction(posed(position), posed_direction(position, push));
    vec2 outward = (push_to_view * turned).xy;
    gl_Position.xy += outward * push_size * gl_Position.w;
#endif
}
