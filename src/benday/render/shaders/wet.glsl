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

vec3 under_wet_paint(vec3 under, vec2 place) {
    const float cut_off = 0.42;
    const float rim_width = 0.17;
    const float rim_shade = 0.8;
    const float glinting_slope = 0.92;
    const float swell_shade = 0.05;

    // Height is folded in on a slant, so that walls have blobs too.
    vec2 point = (world_place.xz + world_place.y * vec2(0.9, -0.8)) * blobs_per_metre;
    vec3 bumps = sloping_noise(noise_turn * point);
    float ruffle = (bumps.x - 0.5) * raggedness;

    vec2 shares = texture(paint_map, place).rg;
    float over_bare = shares.x + shares.y + ruffle - cut_off;
    float first_lead = shares.x - shares.y + 2.0 * ruffle * min(2.0 * min(shares.x, shares.y), 1.0);
    float thickness = min(over_bare, abs(first_lead) / 2.0 + rim_width / 2.0);

    vec3 colour = first_lead > 0.0 ? first_colour.rgb : second_colour.rgb;
    float lean = -dot(bumps.yz, noise_turn * toward_glint);
    vec3 wet = lean < -0.55 ? colour * (1.0 - swell_shade) : colour;
    wet = lean > glinting_slope ? mix(colour, vec3(1.0), sheen) : wet;
    wet = thickness < rim_width ? colour * rim_shade : wet;
    return mix(under, wet, clamp(over_bare * 24.0, 0.0, 1.0));
}
