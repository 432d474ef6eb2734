#include "quad.glsl"

uniform vec2 picture_size;
uniform vec2 corner;
uniform vec2 across;
uniform vec2 down;
uniform vec4 tint;
uniform vec2 outline_reach; // As shares of the image.

#ifdef PATCHES
layout(location = 0) in vec3 position;
#endif

noperspective out vec2 place;
flat out vec4 premultiplied_tint;

void main() {
    premultiplied_tint = vec4(tint.rgb * tint.a, tint.a);
#ifdef PATCHES
    place = position.xy;
#else
    place = quad_corner();
#endif
#ifdef OUTLINE
    place = mix(-outline_reach, 1.0 + outline_reach, place);
#endif
    vec2 share = (corner + across * place.x + down * place.y) / picture_size;
    gl_Position = vec4(2.0 * share.x - 1.0, 1.0 - 2.0 * share.y, 0.0, 1.0);
}
