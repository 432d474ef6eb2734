#include "quad.glsl"

uniform vec2 picture_size;
uniform vec2 corner;
uniform vec2 across;
uniform vec2 down;

noperspective out vec2 place;

void main() {
    place = quad_corner();
    vec2 share = (corner + across * place.x + down * place.y) / picture_size;
    gl_Position = vec4(2.0 * share.x - 1.0, 1.0 - 2.0 * share.y, 0.0, 1.0);
}
