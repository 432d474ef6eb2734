// Stripes that climb a thing, like those of a barber's pole.

#include "stripes.glsl"

uniform vec4 my_colour = vec4(1.0, 0.96, 0.86, 1.0);
uniform float my_width = 1.2;

vec3 material(vec3 colour, vec3 place, vec3 facing) {
    float height = place.y + 0.5 * place.x - seconds;
    return mix(colour, my_colour.rgb, my_stripe(height / my_width));
}
