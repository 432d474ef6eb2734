// A video tape that is being wound back. Places are in picture heights from the bottom left.

#include "noise.glsl"

uniform sampler2D picture;
uniform vec2 corner;
uniform vec2 size;
uniform float strength;
uniform float wildness;
uniform float wobble;
uniform float seconds;
uniform vec4 ink;

out vec4 pixel;

const float scan_lines = 180.0;

// From 0 to 1 and back, once in each whole number.
float zigzag(float phase) {
    return abs(2.0 * fract(phase) - 1.0);
}

// 1 in the middle of a band where the heads have lost the track, and 0 between the bands.
float tracking_band(float height) {
    float width = 0.13 + 0.5 * wildness;
    return max(1.0 - zigzag(2.3 * height - 0.9 * seconds) / width, 0.0);
}

vec3 fetch(vec2 place) {
    vec2 inside = clamp(place * size.y, vec2(0.5), size - 0.5);
    return texelFetch(picture, ivec2(corner + inside), 0).rgb;
}

// How far a place lies outside the two triangles that point left.
float outside_mark(vec2 place) {
    const float side = 0.1;
    vec2 from_mark = place - vec2(size.x / size.y - 0.2, 0.76);
    vec2 from_tips = from_mark.xx + vec2(side, 0.0);
    vec2 outside = max(0.866 * abs(from_mark.y) - 0.5 * from_tips, from_tips - side);
    return min(outside.x, outside.y);
}

vec3 with_mark(vec3 colour, vec2 place) {
    const float ink_width = 0.007;
    float outside = outside_mark(place);
    vec2 covered = clamp(0.5 - (outside - vec2(ink_width, 0.0)) * size.y, 0.0, 1.0) * strength;
    return mix(mix(colour, ink.rgb, covered.x), vec3(1.0), covered.y);
}

void main() {
    vec2 place = (gl_FragCoord.xy - corner) / size.y;
    float line = floor(place.y * scan_lines);
    float field = mod(floor(seconds * 30.0), 64.0);
    float jitter = noise_hash(vec2(line, field)) - 0.5;
    float band = tracking_band(place.y) * strength;

    float sway = zigzag(3.0 * place.y + 2.0 * seconds) - 0.5;
    float shift = band * (0.05 + 0.05 * jitter) * (1.0 + 2.0 * wildness);
    shift += strength * (sway * (0.006 + 0.12 * wildness) + jitter * (0.002 + 0.03 * wildness));
    vec2 read_at = place + vec2(shift * wobble, 0.0);

    vec2 split = vec2(strength * (0.004 + 0.022 * wildness), 0.0);
    vec3 colour = vec3(fetch(read_at + split).r, fetch(read_at - split).gb);
    vec3 faded = 0.06 + vec3(0.86, 0.9, 1.04) * dot(colour, vec3(0.3, 0.55, 0.15));
    colour = mix(colour, faded, 0.3 * strength);

    float dash = floor(place.x * 22.0 + 9.0 * jitter);
    bool is_static = noise_hash(vec2(dash + 7.0 * field, line)) < 0.55 * band * band;
    colour = is_static ? mix(colour, vec3(1.0), 0.8) : colour + 0.12 * band;

    colour = with_mark(colour, place + vec2(0.2 * shift * wobble, 0.0));
    colour *= 1.0 + strength * (0.06 - 0.24 * zigzag(place.y * scan_lines + 0.125));
    pixel = vec4(colour, 1.0);
}
