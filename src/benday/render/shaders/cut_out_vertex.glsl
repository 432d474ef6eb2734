// Passes on what cut_out.glsl reads.

#ifdef TEXTURED
layout(location = 4) in vec2 texture_uv;
out vec2 texture_place;
#endif

#if defined(CUT_OUT) || defined(BLENDED)
out float vertex_alpha;
#endif

void pass_on_texture(float alpha) {
#ifdef TEXTURED
    texture_place = texture_uv;
#endif
#if defined(CUT_OUT) || defined(BLENDED)
    vertex_alpha = alpha;
#endif
}
