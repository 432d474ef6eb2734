#include "panorama.glsl"
#include "quad.glsl"

out vec2 sky_place;

void main() {
    sky_place = quad_corner() * panorama_degrees;
    gl_Position = vec4(2.0 * quad_corner() - 1.0, 0.0, 1.0);
}
