// What happens to a lit colour on its way to the eye: grading, fog, and fading into the sky.

#include "noise.glsl"
#include "view.glsl"

#ifdef GRADED
uniform vec4 shadow_tint;
uniform float saturation;

// `lit` is 1 in sunlight and 0 in shade.
vec3 graded(vec3 colour, float lit, vec3 moonlight) {
    float brightness = dot(colour, vec3(0.3, 0.55, 0.15));
    float darkness = (1.0 - lit) * (1.0 - brightness);
    colour = mix(vec3(brightness), colour, saturation);
    return clamp(mix(colour, shadow_tint.rgb * moonlight, darkness * shadow_tint.a), 0.0, 1.0);
}
#else
vec3 graded(vec3 colour, float lit, vec3 moonlight) {
    return colour;
}
#endif

uniform float haze_starts;
uniform float haze_thinning; // For each metre of height.
uniform float haze_patchiness;

// The share of a point's colour that fog replaces.
float fog_at(vec3 place, float metres, float density, float seconds) {
#ifdef HAZE
    float thickness = density * max(metres - haze_starts, 0.0);
#ifdef MIST
    const vec2 per_bank = vec2(1.0 / 13.0, 1.0 / 8.0);
    const vec2 drift = vec2(0.9, 0.25);
    float bank = smooth_noise(noise_turn * (place.xz - drift * seconds) * per_bank);
    thickness *= 1.0 + haze_patchiness * (2.0 * bank - 1.0);
    thickness *= clamp(1.0 - place.y * haze_thinning, 0.0, 1.0);
#endif
    return 1.0 - exp(-thickness);
#else
    return 0.0;
#endif
}

// 0 where a point has faded into the sky, and 1 where it has not begun to.
float presence_at(float metres, vec2 vanishing) {
#ifdef FADES
    return 1.0 - smoothstep(0.0, 1.0, (metres - vanishing.x) * vanishing.y);
#else
    return 1.0;
#endif
}

float fog_at(vec3 place) {
    return fog_at(place, distance(place, view.eye), view.haze_density, view.seconds);
}

float presence_at(vec3 place) {
    return presence_at(distance(place, view.eye), view.vanishing);
}

// All of that for what takes no dots, with premultiplied alpha.
vec4 through_air(vec3 colour, vec3 place) {
    return vec4(mix(graded(colour, 1.0, vec3(1.0)), view.haze_colour, fog_at(place)), 1.0) * presence_at(place);
}
