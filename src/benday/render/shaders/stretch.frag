// Anything more than this one read would lose llvmpipe's fast path for flat pictures.

uniform sampler2D picture;

in vec2 place;
out vec4 pixel;

void main() {
    pixel = texture(picture, place);
}
