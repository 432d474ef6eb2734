// A dome of quads round the eye, drawn at the far plane.

#include "panorama.glsl"
#include "quad.glsl"

uniform mat4 direction_to_clip;
uniform vec2 dome_quads; // Round the horizon, and up to the zenith.
uniform float drifted;   // Degrees.
uniform vec4 horizon_colour;
uniform vec4 zenith_colour;
uniform vec4 cloud_colour;

out vec2 place;

// A software renderer reads these faster from here than from uniforms.
flat out vec3 horizon;
flat out vec3 zenith;
flat out vec3 cloud;

void main() {
    horizon = horizon_colour.rgb;
    zenith = zenith_colour.rgb;
    cloud = cloud_colour.rgb;

    int columns = int(dome_quads.x);
    vec2 corner = vec2(quad_number() % columns, quad_number() / columns) + quad_corner();
    vec2 degrees = corner / dome_quads * vec2(360.0, 90.0);
    place = (degrees - vec2(drifted, 0.0)) / panorama_degrees;

    // The last corner of a ring must be the very same as the first, or a crack shows.
    float bearing = radians(corner.x < dome_quads.x ? degrees.x : 0.0);
    float height = radians(degrees.y);
    vec3 direction = vec3(sin(bearing) * cos(height), sin(height), -cos(bearing) * cos(height));
    vec4 clip = direction_to_clip * vec4(direction, 0.0);
    gl_Position = vec4(clip.xy, 0.999999 * clip.w, clip.w);
}
