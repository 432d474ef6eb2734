#include "air.glsl"
#include "scene_copy_vertex.glsl"
#include "thing.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;

uniform vec4 fog_colour;
uniform float distortion;

out vec3 world_place;
out vec3 toward_eye;
out vec3 murk_colour;
flat out vec3 wavering;
flat out vec3 world_facing;

// From a pixel and its stored depth, the first over the second gives metres behind the pane.
flat out vec4 behind_pane;
flat out vec4 divisor;

void main() {
    load_thing();
    world_place = (mesh_to_world * vec4(position, 1.0)).xyz;
    toward_eye = view.eye - world_place;
    murk_colour = through_air(fog_colour.rgb * view.moonlight, world_place).rgb;
    wavering = vec3(view.seconds * vec2(1.9, 1.3), distortion);
    world_facing = normalize(mat3(mesh_to_world) * normal);
    behind_pane = vec4(-world_facing, dot(world_place, world_facing)) * pixel_to_world;
    divisor = vec4(0.0, 0.0, 0.0, 1.0) * pixel_to_world;
    gl_Position = view.to_clip * vec4(world_place, 1.0);
    pass_on_scene_copy();
}
