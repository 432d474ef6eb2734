// Whole caps of snow with wavy, drawn edges. It is a part of surface.frag.

#include "noise.glsl"

uniform vec4 snow_colour;
uniform vec4 snow_edge;
uniform float snow_patch_metres;

in float snow_lie;
in float over_cleared;

// `lie` runs from 0 to 1, and the snow's edge is near a half.
vec3 under_snow(vec3 paint, vec3 place, float lie) {
    const float waviness = 0.2;
    const float edge_width = 0.05;
    const float trodden_height = 0.14;
    const float hollow_below = 0.36;
    const vec3 wet = vec3(0.77, 0.77, 0.9);

    vec2 point = noise_turn * place.xz / snow_patch_metres;
    float ripple = smooth_noise(point * 3.4) - 0.5;
    float depth = lie - 0.5 + waviness * ripple;

    // The wind leaves long hollows in open snow, and feet pack it until the paving shows through.
    bool is_hollow = smooth_noise(point * vec2(0.3, 0.9)) + 0.1 * ripple < hollow_below;
    vec3 open = mix(snow_colour.rgb, snow_edge.rgb, is_hollow && lie > 0.99 ? 0.22 : 0.0);
    vec3 trodden = mix(snow_edge.rgb, snow_colour.rgb, clamp(3.2 * paint.g - 2.05, 0.35, 1.0));
    vec3 snow = over_cleared < trodden_height ? trodden : open;
    snow = repainted(depth > edge_width ? snow : snow_edge.rgb);

    // A wet road darkens. Its markings stay bright, and a pale path at its level is only trodden.
    vec3 cleared = paint.g < 0.7 ? paint * wet : paint.r > 0.98 ? paint : snow;
    return depth < 0.0 ? paint : over_cleared < 0.0 ? cleared : snow;
}
