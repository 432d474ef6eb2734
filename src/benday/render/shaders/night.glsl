// Moonlight, the scene's lights, and what glows in the dark. It is a part of light.glsl.

#include "lights.glsl"

in vec4 night_glow;

vec3 by_night(vec3 by_day, vec3 paint) {
    // What players must find stays brighter than the scenery.
    vec3 colour = by_day * mix(vec3(1.0), moonlight, sqrt(exposure()));
#ifdef LIGHTS
    const float bands = 3.0;
    vec3 light = light_on(world_place, world_facing);
    float strength = max(max(light.r, light.g), max(light.b, 1e-4));
    float share = min(1.25 * strength, 1.0);
#ifdef DOTTED_BANDS
    // Each band is flat for half of its width, and swells into the next over the other half.
    float level = share * bands;
    share = in_dotted_bands((floor(level) + max(2.0 * fract(level) - 1.0, 0.0)) / bands, bands);
#endif
    vec3 hue = light / strength;
    colour = colour * (1.0 - 0.35 * share) + (0.72 * paint + 0.14) * hue * share;
#endif
    colour = mix(min(colour, 1.0), by_day, glows());
    return mix(colour, night_glow.rgb, night_glow.a);
}
