#include "cut_out.glsl"

#if defined(INK) || defined(SILHOUETTE)
flat in vec4 premultiplied;
#else
const vec4 premultiplied = vec4(0.0);
#endif

out vec4 pixel;

void main() {
    alpha_kept(own_texel());
    pixel = premultiplied;
}
