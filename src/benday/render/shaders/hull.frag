#include "cut_out.glsl"

flat in vec4 premultiplied;
out vec4 pixel;

void main() {
    alpha_kept(own_texel());
    pixel = premultiplied;
}
