// What a cheap press does to a picture: dots, grain and few inks.

uniform float cells_per_pixel;
uniform float dot_radius;
uniform float grain;
uniform float level_steps;

// 1 inside a dot of the 45° screen and 0 between dots, with an edge one pixel wide.
float halftone(vec2 cells) {
    const float cos_45 = 0.70710678;
    vec2 turned = vec2(cells.x + cells.y, cells.x - cells.y) * cos_45;
    float from_centre = length(fract(turned) - 0.5);
    return clamp((dot_radius - from_centre) / cells_per_pixel + 0.5, 0.0, 1.0);
}

// A factor within `grain` of 1, constant over specks a quarter of a cell wide.
float dither(vec2 cells) {
    const float specks_per_cell = 4.0;
    // Even steps alone would show as a weave, so a product of two of them scrambles the result.
    const vec2 steps = vec2(0.75487767, 0.56984029);
    vec2 speck = floor(cells * specks_per_cell);
    vec2 phase = fract(speck * steps);
    float noise = fract((phase.x + 1.0) * (phase.y + 1.0) * 97.0);
    return 1.0 + grain * (2.0 * noise - 1.0);
}

// Only brightness is stepped: stepping each channel would break grain into specks of other hues.
vec3 posterize(vec3 colour) {
    float brightness = max(max(colour.r, colour.g), max(colour.b, 0.001));
    return colour * (floor(brightness * level_steps + 0.5) / (brightness * level_steps));
}
