// Reads a lightmap or an occlusion map, and turns it into bands.

#include "light.glsl"

uniform sampler2D baked_map;
uniform vec3 per_open_light; // One over what an open plane has in the map.
uniform vec2 baked_edges;    // The shares of that under which there is shade, and half light.
uniform float baked_tint;

struct Baked {
    vec3 tint;
    float most_sun;  // As N·L.
    float clearness; // Of the way to the sun.
};

// From 0 to 1 as a value crosses its edge: crisp, yet soft enough to hide the map's texels.
float past(float edge, float value, float steepness) {
    return clamp((value - edge) * steepness + 0.5, 0.0, 1.0);
}

Baked baked_at(vec2 place) {
    vec4 stored = texture(baked_map, place);
    vec3 light = stored.rgb * per_open_light;
    float brightness = dot(light, vec3(0.3, 0.5, 0.2));

    Baked baked;
    // What is nearly open counts as open, or a wide floor would be mottled.
    const float nearly_open = 0.9;
    baked.tint = mix(vec3(1.0), min(light * (1.0 / nearly_open), 1.0), baked_tint);
    baked.most_sun = brightness > baked_edges.y ? 1.0 : band_edges.y;
    baked.clearness = past(0.5, stored.a, 5.0) * past(baked_edges.x, brightness, 16.0);

    // Whatever is brighter than the open sky is a lamp's. Its pool has two bands, and lifts any shade.
    vec3 lamplight = max(light - 1.0, 0.0);
    float glare = max(lamplight.r, max(lamplight.g, lamplight.b));
    float bands = past(0.22, glare, 24.0) + past(0.6, glare, 24.0);
    baked.tint *= 1.0 + (lamplight / max(glare, 0.01) - 0.42) * (0.24 * bands);
    baked.clearness = max(baked.clearness, min(bands, 1.0));
    return baked;
}
