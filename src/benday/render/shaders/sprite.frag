#pragma keywords OUTLINE PATCHES ONE_COLOUR

uniform sampler2D image;

noperspective in vec2 place;
flat in vec4 premultiplied_tint;
out vec4 pixel;

vec4 premultiplied(vec4 colour) {
    return vec4(colour.rgb * colour.a, colour.a);
}

#ifdef OUTLINE
uniform vec2 outline_reach;
uniform vec4 outline_colour;

// Beyond the image there is nothing, whatever lies on its border.
vec4 colour_at(vec2 point) {
    bool is_inside = point == clamp(point, 0.0, 1.0);
    return is_inside ? textureLod(image, point, 0.0) : vec4(0.0);
}

float alpha_either_way(vec2 direction) {
    vec2 offset = normalize(direction) * outline_reach;
    return max(colour_at(place + offset).a, colour_at(place - offset).a);
}

vec4 sprite_colour() {
    float straight = max(alpha_either_way(vec2(1.0, 0.0)), alpha_either_way(vec2(0.0, 1.0)));
    float slanted = max(alpha_either_way(vec2(1.0, 1.0)), alpha_either_way(vec2(1.0, -1.0)));
    vec4 own = colour_at(place);
    float line = max(max(straight, slanted) - own.a, 0.0);
    return own + line * premultiplied(outline_colour);
}
#elif defined(ONE_COLOUR)
uniform vec4 only_colour;

vec4 sprite_colour() {
    return only_colour;
}
#else
vec4 sprite_colour() {
    return texture(image, place);
}
#endif

void main() {
    pixel = sprite_colour() * premultiplied_tint;
    // Clear corners must leave no mark in the stencil.
    if (pixel.a == 0.0) {
        discard;
    }
}
