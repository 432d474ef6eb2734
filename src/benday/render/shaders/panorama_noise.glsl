// Noise that meets itself where the panorama's two ends join.

#include "noise.glsl"
#include "panorama.glsl"

// From 0 to 1, for a cell of a grid that has so many columns.
float cell_random(vec2 cell, float columns, float salt) {
    float column = mod(cell.x + 0.5, columns) - 0.5;
    return noise_hash(vec2(column, cell.y) + salt * vec2(37.0, 17.0));
}

// From -1 to 1. `size` is the degrees between its hills, and its x must divide the panorama.
float ripple(vec2 degrees, vec2 size, float salt) {
    float columns = round(panorama_degrees.x / size.x);
    vec2 cell = floor(degrees / size);
    vec2 share = smoothstep(0.0, 1.0, degrees / size - cell);
    float below = mix(cell_random(cell, columns, salt),
                      cell_random(cell + vec2(1.0, 0.0), columns, salt), share.x);
    float above = mix(cell_random(cell + vec2(0.0, 1.0), columns, salt),
                      cell_random(cell + vec2(1.0, 1.0), columns, salt), share.x);
    return 2.0 * mix(below, above, share.y) - 1.0;
}
