// Reads the picture that the post-process starts from. Its alpha is 1 in sunlight and 0 in shade.

#ifdef MULTISAMPLED
uniform sampler2DMS draft_colour;
uniform sampler2DMS draft_depth;
const int samples = 4;
#else
uniform sampler2D draft_colour;
uniform sampler2D draft_depth;
const int samples = 1;
#endif

uniform vec4 per_depth; // What a point in view gains from the near plane to the far one.

vec4 colour_at(ivec2 place, int sample_number) {
    return texelFetch(draft_colour, place, sample_number);
}

float depth_at(ivec2 place, int sample_number) {
    return texelFetch(draft_depth, place, sample_number).r;
}
