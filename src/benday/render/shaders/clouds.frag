// Makes the sky's panorama, smooth and unpainted.

#include "panorama_noise.glsl"

uniform float cover;
uniform float softness;

in vec2 sky_place;
out vec4 pixel;

// A cloud is (how much it hides, its light, its share of the sunset). The last two are
// premultiplied.
vec3 over(vec3 behind, float hides, float light, float sunset) {
    return mix(behind, vec3(1.0, clamp(light, 0.0, 1.0), clamp(sunset, 0.0, 1.0)), hides);
}

// Long thin clouds, which lie low and catch the most of the sunset.
vec3 streaks(vec2 place) {
    vec2 slanted = place + vec2(0.0, 1.2 * ripple(place, vec2(30.0, 20.0), 1.0));
    float thickness = 0.6 * ripple(slanted, vec2(30.0, 2.6), 2.0);
    thickness += 0.3 * ripple(slanted, vec2(12.0, 1.1), 3.0);
    thickness += 0.15 * ripple(slanted, vec2(4.0, 0.6), 4.0);
    float least = 0.75 - 1.3 * cover + 0.012 * place.y;
    float hides = smoothstep(least, least + 0.2 + 0.5 * softness, thickness);
    return over(vec3(0.0), 0.8 * hides * min(8.0 * cover, 1.0), 0.9, 1.15 - place.y / 22.0);
}

// Lays a row of heaped clouds over what is behind. Each is a line of puffs on a flat base, with
// smaller puffs in front, and keeps within its own stretch of the row.
vec3 heaps(vec3 behind, vec2 place, float base, float count) {
    const int puffs_in_line = 7;
    const vec2 toward_light = vec2(-0.55, 0.83);
    float stretch = panorama_degrees.x / count;
    float stagger = fract(0.37 * base);
    vec2 cell = vec2(floor(place.x / stretch + stagger), base);
    if (cell_random(cell, count, 1.0) > 2.2 * cover) {
        return behind;
    }
    float half_width = stretch * mix(0.22, 0.38, cell_random(cell, count, 2.0));
    float lift = base * mix(0.85, 1.15, cell_random(cell, count, 3.0));
    vec2 local = (place - vec2((cell.x - stagger + 0.5) * stretch, lift)) / half_width;
    float blur = mix(0.004, 0.09, softness);
    float above_base = smoothstep(-0.04 - blur, -0.04 + blur, local.y);

    vec3 cloud = behind;
    for (int puff = 0; puff < 2 * puffs_in_line; ++puff) {
        float in_front = float(puff / puffs_in_line);
        float random = cell_random(cell, count, float(4 + puff));
        float along = (float(puff * 3 % puffs_in_line) + random) / float(puffs_in_line) * 2.0 - 1.0;
        float hump = 1.0 - along * along;
        float radius = mix(0.08, 0.3 - 0.11 * in_front, hump) * mix(0.7, 1.15, fract(7.0 * random));
        vec2 middle = vec2(along * 0.92, radius * hump * (0.85 - 0.65 * in_front));
        vec2 outward = (local - middle) / vec2(1.3, 1.0);
        float hides = above_base * (1.0 - smoothstep(-blur, blur, length(outward) - radius));
        float light = 0.3 + 0.5 * dot(outward / radius, toward_light) + 1.1 * local.y;
        cloud = over(cloud, hides, light, 1.0 - 6.0 * (local.y + 0.04));
    }
    return cloud;
}

void main() {
    vec2 ruffle = vec2(ripple(sky_place, vec2(2.5, 1.2), 5.0), ripple(sky_place, vec2(2.0, 1.6), 6.0));
    vec2 ruffled = sky_place + vec2(0.6, 0.25) * ruffle;

    vec3 cloud = streaks(sky_place);
    cloud = heaps(cloud, ruffled, 7.0, 9.0);
    cloud = heaps(cloud, ruffled, 12.0, 6.0);
    cloud = heaps(cloud, ruffled, 19.0, 5.0);
    cloud = heaps(cloud, ruffled, 29.0, 4.0);

    // The haze swallows clouds at the horizon, and the top row must be even, as it fills the rest.
    float open_sky = smoothstep(1.0, 8.0, sky_place.y) * (1.0 - smoothstep(38.0, 43.0, sky_place.y));
    float height = sky_place.y + 1.5 * open_sky * ripple(sky_place, vec2(15.0, 2.5), 7.0);
    float blueness = 1.0 - exp(-pow(max(height - 1.0, 0.0) / 12.5, 1.4));
    pixel = vec4(blueness, cloud * open_sky);
}
