uniform sampler2D picture;

in vec2 picture_place;

out vec4 pixel;

void main() {
    vec4 colour = texture(picture, picture_place);
    if (colour.a < 0.5) {
        discard;
    }
    pixel = vec4(colour.rgb, 1.0);
}
