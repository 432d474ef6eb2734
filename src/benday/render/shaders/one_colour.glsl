// The fragment shader of all that has one colour to a triangle.

flat in vec4 premultiplied;
out vec4 pixel;

void main() {
    // The `min` keeps llvmpipe off its special path for 2D, which in Mesa 22 mixes its inputs up.
    pixel = min(premultiplied, 1.0);
}
