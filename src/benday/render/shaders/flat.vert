#include "vertex_hook.glsl"

layout(location = 0) in vec3 position;
layout(location = 2) in vec4 colour;

uniform mat4 world_to_clip;

flat out vec4 premultiplied;

void main() {
    load_thing();
    premultiplied = vec4(mix(colour.rgb, thing_flash().rgb, thing_flash().a), 1.0);
    gl_Position = world_to_clip * (mesh_to_world * vec4(posed(position), 1.0));
}
