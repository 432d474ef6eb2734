// Colours are premultiplied. For the `min`, see one_colour.glsl.

uniform sampler2D image;

in vec2 place;
flat in vec4 tint;
out vec4 pixel;

#ifdef OUTLINE
uniform vec4 image_bounds; // Its lowest and highest corner in the texture.
uniform vec2 outline_reach;
uniform vec4 outline_colour;

// Beyond the image there is nothing, whatever lies on its border or beside it.
vec4 colour_at(vec2 point) {
    bool is_inside = point == clamp(point, image_bounds.xy, image_bounds.zw);
    return is_inside ? textureLod(image, point, 0.0) : vec4(0.0);
}

float alpha_either_way(vec2 direction) {
    vec2 offset = normalize(direction) * outline_reach;
    return max(colour_at(place + offset).a, colour_at(place - offset).a);
}

void main() {
    float straight = max(alpha_either_way(vec2(1.0, 0.0)), alpha_either_way(vec2(0.0, 1.0)));
    float slanted = max(alpha_either_way(vec2(1.0, 1.0)), alpha_either_way(vec2(1.0, -1.0)));
    vec4 own = colour_at(place);
    float line = max(max(straight, slanted) - own.a, 0.0);
    pixel = (own + line * outline_colour) * tint;
}
#elif defined(ONE_COLOUR)
void main() {
    pixel = min(tint, 1.0);
}
#else
void main() {
    pixel = min(texture(image, place) * tint, 1.0);
}
#endif
