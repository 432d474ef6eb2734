#include "quad.glsl"

uniform vec4 cards[64]; // A middle, and a side.
uniform mat4 view_projection;
uniform vec3 right;
uniform vec3 up;

out vec2 picture_place;

void main() {
    vec4 card = cards[quad_number()];
    picture_place = quad_corner();
    vec2 offset = (picture_place - 0.5) * card.w;
    gl_Position = view_projection * vec4(card.xyz + right * offset.x - up * offset.y, 1.0);
}
