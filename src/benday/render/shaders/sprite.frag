uniform sampler2D image;
uniform vec4 tint;

noperspective in vec2 place;
out vec4 pixel;

void main() {
    pixel = texture(image, place) * vec4(tint.rgb * tint.a, tint.a);
    // Clear corners must leave no mark in the stencil.
    if (pixel.a == 0.0) {
        discard;
    }
}
