// Paints the sky's panorama. Each pixel belongs to a stroke of the brush, and takes the mean of
// whichever of four patches round it varies least, which flattens shading and keeps edges.

#include "panorama_noise.glsl"

uniform sampler2D smooth_sky;
uniform float brush;

in vec2 sky_place;
out vec4 pixel;

const vec2 stroke_spacing = vec2(2.5, 0.75); // Degrees.

struct Stroke {
    vec2 middle;
    vec2 along; // A unit vector.
    float random;
};

Stroke stroke_of(vec2 cell) {
    float columns = panorama_degrees.x / stroke_spacing.x;
    vec2 scatter = vec2(cell_random(cell, columns, 1.0), cell_random(cell, columns, 2.0));
    float random = cell_random(cell, columns, 3.0);
    float slope = 0.12 + 0.35 * (fract(13.0 * random) - 0.5);
    return Stroke((cell + scatter) * stroke_spacing, normalize(vec2(1.0, slope)), random);
}

// Degrees along a stroke and across it, from its middle.
vec2 within(Stroke stroke, vec2 place) {
    vec2 offset = place - stroke.middle;
    return vec2(dot(offset, stroke.along), dot(offset, vec2(-stroke.along.y, stroke.along.x)));
}

// Strokes overlap, and those with the higher random number lie on top.
Stroke top_stroke(vec2 place) {
    vec2 cell = floor(place / stroke_spacing);
    Stroke top = stroke_of(cell);
    float highest = -1.0;
    for (int neighbour = 0; neighbour < 9; ++neighbour) {
        Stroke stroke = stroke_of(cell + vec2(neighbour % 3, neighbour / 3) - 1.0);
        vec2 share = within(stroke, place) / (stroke_spacing * vec2(1.0, 0.7));
        if (dot(share, share) < 1.0 && stroke.random > highest) {
            highest = stroke.random;
            top = stroke;
        }
    }
    return top;
}

vec4 kuwahara(vec2 place, vec2 along, vec2 across) {
    const int side = 3;
    const float count = float(side * side);
    vec4 calmest = vec4(0.0);
    float least_variance = 1000.0;
    for (int quarter = 0; quarter < 4; ++quarter) {
        vec2 way = 2.0 * vec2(quarter % 2, quarter / 2) - 1.0;
        vec4 sum = vec4(0.0);
        float squares = 0.0;
        for (int tap = 0; tap < side * side; ++tap) {
            vec2 offset = way * vec2(tap % side, tap / side) / float(side - 1);
            vec2 there = place + offset.x * along + offset.y * across;
            vec4 value = textureLod(smooth_sky, there / panorama_degrees, 0.0);
            sum += value;
            squares += dot(value, value);
        }
        vec4 mean = sum / count;
        float variance = squares / count - dot(mean, mean);
        if (variance < least_variance) {
            least_variance = variance;
            calmest = mean;
        }
    }
    return calmest;
}

void main() {
    vec2 frayed = sky_place + vec2(0.45, 0.05) * ripple(sky_place, vec2(1.5, 0.14), 8.0);
    Stroke stroke = top_stroke(frayed);

    // A brush drags the colour that it was loaded with along its whole length.
    vec2 loaded_at = mix(sky_place, stroke.middle, min(0.55 * brush, 1.0));
    vec2 across = vec2(-stroke.along.y, stroke.along.x);
    vec4 paint = kuwahara(loaded_at, 0.9 * brush * stroke.along, 0.45 * brush * across);

    // No two loads are mixed quite alike, and bristles leave tracks.
    float tracks = smooth_noise(within(stroke, sky_place) * vec2(0.4, 7.0) + 40.0 * stroke.random);
    float unevenness = fract(29.0 * stroke.random) - 0.5 + 0.6 * (tracks - 0.5);
    paint.r += 0.2 * unevenness * paint.r * (1.0 - paint.r);
    paint.b += 0.12 * unevenness * paint.g;
    pixel = paint;
}
