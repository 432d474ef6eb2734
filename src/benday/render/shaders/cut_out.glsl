// A mesh's own texture, and the holes that its alpha makes.

#ifdef TEXTURED
uniform sampler2D own_texture;
in vec2 texture_place;

vec4 own_texel() {
    return texture(own_texture, texture_place);
}
#else
vec4 own_texel() {
    return vec4(1.0);
}
#endif

#if defined(CUT_OUT) || defined(BLENDED)
uniform float cutoff;
in float vertex_alpha;
#endif

// Drops the pixel if this pass does not draw it, and otherwise gives its alpha.
float alpha_kept(vec4 texel) {
#if defined(CUT_OUT)
    if (texel.a * vertex_alpha < cutoff) {
        discard;
    }
#elif defined(BLENDED)
    if (texel.a * vertex_alpha >= cutoff) {
        discard;
    }
    return texel.a * vertex_alpha;
#endif
    return 1.0;
}
