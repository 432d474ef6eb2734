#include "thing.glsl"
#include "view.glsl"

layout(location = 0) in vec3 position;
layout(location = 2) in vec4 colour;
layout(location = 10) in vec4 night_glow;

uniform mat4 world_to_clip;

out vec3 paint;

void main() {
    load_thing();
    paint = mix(colour.rgb, thing_flash().rgb, thing_flash().a) * view.moonlight;
    paint = mix(paint, night_glow.rgb, night_glow.a * view.night);
    gl_Position = world_to_clip * (mesh_to_world * vec4(position, 1.0));
}
