#include "quad.glsl"
#include "view.glsl"

layout(location = 0) in vec4 middle_and_side;

uniform vec3 right;
uniform vec3 up;

out vec2 picture_place;
out vec3 world_place;

void main() {
    picture_place = quad_corner();
    vec2 offset = (picture_place - 0.5) * middle_and_side.w;
    world_place = middle_and_side.xyz + right * offset.x - up * offset.y;
    gl_Position = view.to_clip * vec4(world_place, 1.0);
}
