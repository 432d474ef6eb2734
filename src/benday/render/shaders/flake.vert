#include "fall.glsl"

uniform float radius;

out vec2 from_middle;

void main() {
    const float ceiling = 16.0;
    vec3 randoms = speck_randoms(quad_number(), 0);
    vec3 traits = speck_randoms(quad_number(), 1);
    float aloft = fract(randoms.z + view.seconds * velocity.y * (0.7 + 0.6 * traits.x) / ceiling);

    vec2 sway = 0.45 * sin(view.seconds * vec2(1.7, 1.3) + 40.0 * traits.yz);
    vec2 spot = spot_in_field(randoms.xy + (velocity.xz * view.seconds + sway) / field_size);

    // It grows out of nothing at the ceiling, so that none pops in.
    float size = radius * (0.6 + 0.6 * traits.y) * min(8.0 * (1.0 - aloft), 1.0);
    from_middle = 2.0 * quad_corner() - 1.0;
    vec3 corner = view_to_world * vec3(from_middle * size, 0.0);
    gl_Position = view.to_clip * vec4(vec3(spot.x, aloft * ceiling, spot.y) + corner, 1.0);
}
