// What happens to a thing's colour before light falls on it.

uniform vec4 flash;
uniform vec4 gloom; // A factor, and in alpha the share of saturation that is lost.
uniform float exposure;

vec3 painted(vec3 colour) {
    vec3 grey = vec3(dot(colour, vec3(0.3, 0.55, 0.15)));
    vec3 gloomy = mix(colour, grey, gloom.a) * gloom.rgb;
    return mix(mix(colour, gloomy, exposure), flash.rgb, flash.a);
}
