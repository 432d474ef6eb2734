#define GROUND
#include "scene_copy.glsl"
#include "light.glsl"
#include "ripples.glsl"

uniform vec3 deep;
uniform float clear_metres;
uniform float wave_metres;
uniform float foam_depth;

flat in vec3 foam_paint;
flat in vec4 motion; // Metres that the waves have drifted, seconds, and pixels of distortion.
out vec4 pixel;

// How far under the surface lies what was drawn at a pixel. It is negative for what stands above.
float depth_at(vec2 place) {
    return world_place.y - copied_world_point(place).y;
}

// Two layers of noise that slide across each other: a swell, and ripples on it.
vec2 waves(vec2 drifted) {
    vec2 swell = noise_turn * (world_place.xz - drifted) / wave_metres;
    vec2 ripples = (world_place.xz - 1.8 * drifted.yx) / wave_metres * vec2(1.7, 2.9);
    return vec2(smooth_noise(swell), smooth_noise(ripples));
}

// A rim of foam, and a broken line beyond it.
float foam_at(float depth, vec2 wave) {
    float from_edge = depth / foam_depth + 0.9 * (wave.y - 0.5);
    bool is_in_line = abs(from_edge - 1.6) < 0.14 && wave.x > 0.4;
    return from_edge < 1.0 || is_in_line ? 1.0 : 0.0;
}

// The wave pattern: pale pools, with a bright line round parts of each.
float glint_at(vec2 wave) {
    const float pools_above = 0.6;
    float over = dot(wave, vec2(0.62, 0.38)) - pools_above;
    float line_width = 0.07 * (wave.y - 0.4);
    float pool = over > 0.0 ? 0.16 : 0.0;
    return abs(over) < line_width ? 0.85 : pool;
}

#ifdef REFLECTS
uniform samplerCube surroundings;
uniform float mirroring;
flat in vec4 probe_sphere; // Where it stands, and how far off its surroundings are.
flat in vec3 eye_place;

// The surroundings are taken to stand on a ring round the probe, so what stands on that ring is
// mirrored just where a true reflection would lie.
vec3 mirrored(vec3 paint, vec2 slope) {
    vec3 ray = reflect(normalize(world_place - eye_place), normalize(vec3(-slope.x, 14.0, -slope.y)));
    ray.y = abs(ray.y);
    vec3 from_probe = world_place - probe_sphere.xyz;
    float run = max(dot(ray.xz, ray.xz), 1e-4);
    float passed = dot(from_probe.xz, ray.xz);
    float inside = probe_sphere.w * probe_sphere.w - dot(from_probe.xz, from_probe.xz);
    float to_ring = max((sqrt(max(passed * passed + run * inside, 0.0)) - passed) / run, 0.0);
    return mix(paint, texture(surroundings, from_probe + ray * to_ring).rgb, mirroring);
}
#endif

void main() {
    vec3 splash = splashing(world_place);
    vec2 slope = rippling(world_place.xz, motion.z) + splash.xy;
    vec2 wave = waves(motion.xy) + 0.3 * slope;
    // A ring lifts the surface, so it laps up whatever stands in the water.
    const float crest_metres = 0.2;
    float depth = depth_at(gl_FragCoord.xy) + crest_metres * splash.z;

    vec2 bent = gl_FragCoord.xy + (wave - 0.5) * motion.w * clamp(depth, 0.0, 1.0);
    bent = within_copy(bent);
    float bent_depth = depth_at(bent);
    // What stands above the water must not be smeared into it.
    bool stays_under = bent_depth > 0.0;
    vec3 refracted = copied_colour(stays_under ? bent : gl_FragCoord.xy);

    const float least_fog = 0.3;
    float murk = 1.0 - exp(-max(stays_under ? bent_depth : depth, 0.0) / clear_metres);
    float glint = glint_at(wave);
#ifdef REFLECTS
    glint *= 1.0 - mirroring;
    murk = mix(murk, 1.0, mirroring);
#endif
    float whiteness = max(foam_at(depth, wave), glint);
    whiteness = splash.z > 0.16 ? 0.9 : whiteness;
    vec3 paint = paint_and_sun.rgb * mix(vec3(1.0), deep, murk * murk);
#ifdef REFLECTS
    paint = mirrored(paint, slope);
#endif
    paint = mix(paint, foam_paint, whiteness);

    // Sand under blue paint would turn grey if the water did not take the red out of it.
    refracted *= mix(vec3(1.0), paint_and_sun.rgb, 0.45);
    float opacity = max(mix(least_fog, 1.0, murk), whiteness);
    vec3 surface = seen_from_eye(lit_paint(paint, paint_and_sun.a, 1.0));
    pixel = vec4(mix(refracted, surface, opacity), 1.0) * presence();
}
