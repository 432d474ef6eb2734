// The frame round a screen pass of the user's own. A place runs from (0, 0), at the viewport's bottom
// left, to (1, 1).

#include "beneath.glsl"

uniform vec3 eye;
uniform float seconds;
uniform vec2 picture_size;

out vec4 pixel;

vec2 pixel_at(vec2 place) {
    return within_copy(copied.xy + place * picture_size);
}

vec4 colour_at(vec2 place) {
    return texelFetch(beneath_colour, ivec2(pixel_at(place)), 0);
}

float metres_at(vec2 place) {
    return distance(eye, point_beneath(pixel_at(place)));
}

#ifdef PLUGGED
#include PLUG_IN
#else
#define screen_pass colour_at
#endif

void main() {
    pixel = screen_pass((gl_FragCoord.xy - copied.xy) / picture_size);
}
