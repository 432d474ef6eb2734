// The frame round a screen pass of the user's own. A place runs from (0, 0), at the viewport's bottom
// left, to (1, 1).

#include "scene_copy.glsl"

uniform vec3 eye;
uniform float seconds;
uniform vec2 picture_size;

out vec4 pixel;

vec2 pixel_at(vec2 place) {
    return within_copy(copied.xy + place * picture_size);
}

vec4 colour_at(vec2 place) {
    return texelFetch(scene_copy_colour, ivec2(pixel_at(place)), 0);
}

float metres_at(vec2 place) {
    return distance(eye, copied_world_point(pixel_at(place)));
}

#ifdef HAS_FRAGMENT_HOOK
#include FRAGMENT_HOOK
#else
#define screen_pass colour_at
#endif

void main() {
    pixel = screen_pass((gl_FragCoord.xy - copied.xy) / picture_size);
}
