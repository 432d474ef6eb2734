// Each drop is a streak until it lands, and then a ring at that spot. Then it falls somewhere else.

#include "fall.glsl"

uniform float streak_metres;
uniform float streak_width; // In clip space.
uniform float ring_radius;
uniform float ring_height;

out vec2 from_middle;
flat out float ring_age; // From 0 to 1, and below 0 while the drop falls.

void main() {
    const float falling_seconds = 0.55;
    const float ringing_seconds = 0.4;
    const float lifetime = falling_seconds + ringing_seconds;
    float lives = view.seconds / lifetime + speck_randoms(quad_number(), -1).x;
    vec3 randoms = speck_randoms(quad_number(), int(floor(lives)));
    vec2 spot = spot_in_field(randoms.xy);
    vec3 landing = vec3(spot.x, ring_height, spot.y);
    float since_landing = fract(lives) * lifetime - falling_seconds;

    from_middle = 2.0 * quad_corner() - 1.0;
    ring_age = since_landing / ringing_seconds;
    if (since_landing < 0.0) {
        vec3 tail = -normalize(velocity) * streak_metres * (0.6 + 0.8 * randoms.z);
        vec3 place = landing + velocity * since_landing + tail * quad_corner().y;
        gl_Position = view.to_clip * vec4(place, 1.0);
        gl_Position.x += 0.5 * from_middle.x * streak_width * gl_Position.w;
    } else {
        vec2 corner = from_middle * ring_radius * (0.6 + 0.4 * randoms.z) * sqrt(ring_age);
        gl_Position = view.to_clip * vec4(landing + vec3(corner.x, 0.0, corner.y), 1.0);
    }
}
