#include "air.glsl"

uniform sampler2D picture;

in vec2 picture_place;
in vec3 world_place;

out vec4 pixel;

void main() {
    vec4 colour = texture(picture, picture_place);
    if (colour.a < 0.5) {
        discard;
    }
    pixel = through_air(colour.rgb * view.moonlight, world_place);
}
