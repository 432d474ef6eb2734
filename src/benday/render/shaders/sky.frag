// Colours the panorama, whose channels panorama.glsl lists.

uniform sampler2D panorama;

in vec2 place;
flat in vec3 horizon;
flat in vec3 zenith;
flat in vec3 cloud;
out vec4 pixel;

// What the last of the sun does to the horizon's colour, and the shade to the zenith's.
const vec3 sunset_glow = vec3(1.0, 1.0, 0.8);
const vec3 cloud_shade = vec3(1.3, 1.08, 0.97);

void main() {
    vec4 shares = texture(panorama, place);
    vec3 sky = mix(horizon, zenith, shares.r);
    vec3 shaded = zenith * cloud_shade;
    vec3 clouds = shaded * shares.g + (cloud - shaded) * shares.b;
    vec3 sunlit = horizon * sunset_glow * shares.g;
    clouds = mix(clouds, sunlit, shares.a);
    pixel = vec4(sky * (1.0 - shares.g) + clouds, 1.0);
}
