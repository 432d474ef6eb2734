// What a cheap press does to a picture: dots, grain and few inks.

#include "noise.glsl"

uniform float dot_radius;
uniform float grain;
uniform float level_steps;

// 1 inside a dot of the 45° screen and 0 between dots, with an edge one pixel wide.
float halftone(vec2 cells, float radius, float pixels_per_cell) {
    const float cos_45 = 0.70710678;
    vec2 turned = vec2(cells.x + cells.y, cells.x - cells.y) * cos_45;
    float from_centre = length(fract(turned) - 0.5);
    return clamp((radius - from_centre) * pixels_per_cell + 0.5, 0.0, 1.0);
}

// A factor within `grain` of 1, constant over specks a quarter of a cell wide.
float dither(vec2 cells) {
    const float specks_per_cell = 4.0;
    float noise = noise_hash(floor(cells * specks_per_cell));
    return 1.0 + grain * (2.0 * noise - 1.0);
}

// Only brightness is stepped: stepping each channel would break grain into specks of other hues.
vec3 posterize(vec3 colour) {
    float brightness = max(max(colour.r, colour.g), max(colour.b, 0.001));
    return colour * (floor(brightness * level_steps + 0.5) / (brightness * level_steps));
}
