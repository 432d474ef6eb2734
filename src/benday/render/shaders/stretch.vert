#include "quad.glsl"

uniform vec2 picture_size;

out vec2 place;
flat out vec4 size_and_texel;

void main() {
    place = quad_corner();
    size_and_texel = vec4(picture_size, 1.0 / picture_size);
    gl_Position = vec4(2.0 * place - 1.0, 0.0, 1.0);
}
