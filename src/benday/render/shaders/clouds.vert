#include "panorama.glsl"
#include "quad.glsl"

out vec2 degrees;

void main() {
    degrees = quad_corner() * panorama_degrees;
    gl_Position = vec4(2.0 * quad_corner() - 1.0, 0.0, 1.0);
}
