// Two colours of wet paint, from a coarse map. Noise and a cut-off give it crisp, blobby edges.

#include "light.glsl"
#include "noise.glsl"

uniform sampler2D paint_map;
uniform vec4 first_colour;
uniform vec4 second_colour;
uniform float blobs_per_metre;
uniform float raggedness;
uniform float sheen;
uniform vec2 toward_glint; // On the ground: the way that a bump must lean to catch the sun.

// How far inside the paint a sample is, and by how much the first colour leads there.
vec2 depth_in_paint(vec2 shares, float ruffle) {
    const float cut_off = 0.42;
    float first_lead = shares.x - shares.y + 2.0 * ruffle * min(2.0 * min(shares.x, shares.y), 1.0);
    return vec2(shares.x + shares.y + ruffle - cut_off, first_lead);
}

vec3 under_wet_paint(vec3 under, vec2 place) {
    const float thickness_metres = 0.16;
    const float rim_width = 0.07;
    const float lip_shade = 0.66;
    const float cast_shade = 0.8;
    const float swell_shade = 0.1;

    // Height is folded in on a slant, so that walls have blobs too.
    vec2 point = (world_place.xz + world_place.y * vec2(0.9, -0.8)) * blobs_per_metre;
    vec3 bumps = sloping_noise(noise_turn * point);
    float ruffle = (bumps.x - 0.5) * raggedness;

    // A second sample, a little way up the picture and to the left, tells which way an edge faces.
    float pixels = thickness_metres / length(dFdx(world_place));
    vec2 toward_light = (dFdy(place) * 0.8 - dFdx(place) * 0.5) * pixels;
    vec2 here = depth_in_paint(texture(paint_map, place).rg, ruffle);
    vec2 above = depth_in_paint(texture(paint_map, place + toward_light).rg, ruffle);
    float side = here.y > 0.0 ? 0.5 : -0.5;
    float depth = min(here.x, here.y * side);
    float rise = min(above.x, above.y * side) - depth;

    vec3 colour = here.y > 0.0 ? first_colour.rgb : second_colour.rgb;
    vec3 gloss = mix(colour, vec3(1.0), sheen);
    float lean = -dot(bumps.yz, noise_turn * toward_glint);
    vec3 wet = lean < -0.5 ? colour * (1.0 - swell_shade) : colour;
    wet = lean > 0.55 ? mix(colour, gloss, 0.22) : wet;
    wet = lean > 0.95 ? gloss : wet;
    wet = rise < -0.13 && depth > 0.16 && depth < -1.9 * rise ? gloss : wet;
    wet = depth < max(rim_width, 1.1 * rise) ? colour * lip_shade : wet;
    return mix(above.x > 0.0 ? under * cast_shade : under, wet, clamp(here.x * 24.0, 0.0, 1.0));
}
