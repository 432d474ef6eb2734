// Colours the panorama, whose channels panorama.glsl lists.

uniform sampler2D panorama;
uniform vec4 horizon;
uniform vec4 zenith;
uniform vec4 cloud;

in vec2 place;
out vec4 pixel;

// What the last of the sun does to the horizon's colour, and the shade to the zenith's.
const vec3 sunset_glow = vec3(1.0, 1.0, 0.8);
const vec3 cloud_shade = vec3(1.3, 1.08, 0.97);

void main() {
    vec4 shares = texture(panorama, place);
    vec3 sky = mix(horizon.rgb, zenith.rgb, shares.r);
    vec3 shaded = zenith.rgb * cloud_shade;
    vec3 clouds = shaded * shares.g + (cloud.rgb - shaded) * shares.b;
    vec3 sunlit = horizon.rgb * sunset_glow * shares.g;
    clouds = mix(clouds, sunlit, shares.a);
    pixel = vec4(sky * (1.0 - shares.g) + clouds, 1.0);
}
