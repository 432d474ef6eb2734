// The scene's point and spot lights, as LightGrid sorts them.

#ifdef LIGHTS
struct Light {
    vec3 at;
    float per_reach;
    vec3 colour;
    float cone_offset;
    vec4 beam;
};

layout(std140) uniform Lights {
    vec4 light_grid_square; // Its corner, and one over its size.
    Light lights[32];
};

uniform usampler2D light_grid;

// The sum of their colours on a surface.
vec3 light_on(vec3 place, vec3 facing) {
    uint waiting = textureLod(light_grid, (place.xz - light_grid_square.xy) * light_grid_square.zw, 0.0).r;
    vec3 sum = vec3(0.0);
    while (waiting != 0u) {
        uint lowest = waiting & (~waiting + 1u);
        waiting ^= lowest;
        // The exponent of a power of two says which bit it has.
        Light light = lights[((floatBitsToInt(float(lowest)) >> 23) - 127) & 31];
        vec3 outward = (place - light.at) * light.per_reach;
        float squared = max(dot(outward, outward), 1e-6);
        vec3 ray = outward * inversesqrt(squared);
        float share = max(1.0 - squared, 0.0);
        share *= clamp(dot(ray, light.beam.xyz) + light.cone_offset, 0.0, 1.0);
        share *= clamp(0.75 - 1.2 * dot(ray, facing), 0.2, 1.0);
        sum += light.colour * share;
    }
    return sum;
}
#else
vec3 light_on(vec3 place, vec3 facing) {
    return vec3(0.0);
}
#endif
