#include "scene_copy_vertex.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;

uniform mat4 model;
uniform mat4 view_projection;
uniform vec3 eye;
uniform float distortion;
uniform float seconds;

out vec3 world_place;
out vec3 toward_eye;
flat out vec3 wavering;
flat out vec3 world_facing;

// From a pixel and its stored depth, the first over the second gives metres behind the pane.
flat out vec4 behind_pane;
flat out vec4 divisor;

void main() {
    world_place = (model * vec4(position, 1.0)).xyz;
    toward_eye = eye - world_place;
    wavering = vec3(seconds * vec2(1.9, 1.3), distortion);
    world_facing = normalize(mat3(model) * normal);
    behind_pane = vec4(-world_facing, dot(world_place, world_facing)) * pixel_to_world;
    divisor = vec4(0.0, 0.0, 0.0, 1.0) * pixel_to_world;
    gl_Position = view_projection * vec4(world_place, 1.0);
    pass_on_scene_copy();
}
