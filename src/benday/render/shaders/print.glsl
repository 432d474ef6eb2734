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
    // Steps of these two irrational lengths spread evenly and never fall into rows.
    const vec2 steps = vec2(0.75487767, 0.56984029);
    float noise = fract(dot(floor(cells * specks_per_cell), steps));
    return 1.0 + grain * (2.0 * noise - 1.0);
}

vec3 posterize(vec3 colour) {
    return floor(colour * level_steps + 0.5) / level_steps;
}
