#include "quad.glsl"

out vec2 place;

void main() {
    place = quad_corner();
    gl_Position = vec4(2.0 * place - 1.0, 0.0, 1.0);
}
