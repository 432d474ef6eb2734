#include "quad.glsl"

uniform vec4 colour;

flat out vec4 premultiplied;

void main() {
    premultiplied = vec4(colour.rgb * colour.a, colour.a);
    gl_Position = vec4(2.0 * quad_corner() - 1.0, 0.0, 1.0);
}
