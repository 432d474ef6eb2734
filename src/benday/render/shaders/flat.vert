#pragma keywords SKINNED

#include "vertex_hook.glsl"

layout(location = 0) in vec3 position;
layout(location = 2) in vec4 colour;

uniform mat4 model_to_clip;
uniform vec4 flash;

flat out vec3 paint;

void main() {
    paint = mix(colour.rgb, flash.rgb, flash.a);
    gl_Position = model_to_clip * vec4(posed(position), 1.0);
}
