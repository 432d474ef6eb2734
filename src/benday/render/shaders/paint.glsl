// What happens to a thing's colour before light falls on it.

#include "view.glsl"

// `exposure` is how far the rain's gloom takes hold.
vec3 painted(vec3 colour, vec4 flash, float exposure) {
    vec3 grey = vec3(dot(colour, vec3(0.3, 0.55, 0.15)));
    vec3 gloomy = mix(colour, grey, view.gloom.a) * view.gloom.rgb;
    return mix(mix(colour, gloomy, exposure), flash.rgb, flash.a);
}
