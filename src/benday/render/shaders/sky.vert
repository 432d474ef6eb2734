// A dome of quads round the eye, drawn at the far plane.

#include "panorama.glsl"
#include "quad.glsl"

uniform mat4 direction_to_clip;
uniform vec2 dome_quads; // Round the horizon, and up to the zenith.
uniform float drifted;   // Degrees.

out vec2 place;

void main() {
    int columns = int(dome_quads.x);
    vec2 corner = vec2(quad_number() % columns, quad_number() / columns) + quad_corner();
    vec2 degrees = corner / dome_quads * vec2(360.0, 90.0);
    place = (degrees - vec2(drifted, 0.0)) / panorama_degrees;

    // The last corner of a ring must be the very same as the first, or a crack shows.
    float bearing = radians(corner.x < dome_quads.x ? degrees.x : 0.0);
    float height = radians(degrees.y);
    vec3 direction = vec3(sin(bearing) * cos(height), sin(height), -cos(bearing) * cos(height));
    vec4 clip = direction_to_clip * vec4(direction, 0.0);
    gl_Position = vec4(clip.xy, 0.99999 * clip.w, clip.w);
}
