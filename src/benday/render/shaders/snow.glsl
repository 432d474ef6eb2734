// Patches of snow with ragged, drawn edges. It is a part of surface.frag.

#include "noise.glsl"

uniform vec4 snow_colour;
uniform vec4 snow_edge;
uniform float snow_patch_metres;

in float snow_lie;
in float over_cleared;

// `lie` runs from 0, for no snow, to 1, for no gap in it.
vec3 under_snow(vec3 paint, vec3 place, float lie) {
    const float edge_width = 0.03;
    const float slush_lie = 0.42;
    const float slush_opacity = 0.3;
    // A trace of what is underneath keeps paths, kerbs and tiles in the picture.
    const float opacity = 0.93;

    vec2 point = noise_turn * (place.xz + 0.4 * place.y) / snow_patch_metres;
    float bareness = 0.78 * smooth_noise(point) + 0.22 * smooth_noise(noise_turn * point * 4.3);

    bool is_cleared = over_cleared < 0.0;
    float depth = (is_cleared ? lie * slush_lie : lie) - bareness;
    vec3 snow = repainted(depth > edge_width ? snow_colour.rgb : snow_edge.rgb);
    float share = is_cleared ? slush_opacity : opacity;
    return depth > 0.0 ? mix(paint, snow, share) : paint;
}
