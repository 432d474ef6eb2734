// Reads the picture that the post-process starts from. Its alpha is 1 in sunlight and 0 in shade.

flat in vec2 depth_gain;

// What a point in view gains from the near plane to the far one.
vec4 per_depth() {
    return vec4(0.0, 0.0, depth_gain);
}

#ifdef MULTISAMPLED
uniform sampler2DMS input_colour;
uniform sampler2DMS input_depth;
const int samples = 4;

vec4 colour_at(ivec2 place, int sample_number) {
    return texelFetch(input_colour, place, sample_number);
}

float depth_at(ivec2 place, int sample_number) {
    return texelFetch(input_depth, place, sample_number).r;
}
#else
uniform sampler2D input_colour;
uniform sampler2D input_depth;
flat in vec2 input_texel;
const int samples = 1;

// A software renderer samples faster than it fetches.
vec4 colour_at(ivec2 place, int sample_number) {
    return texture(input_colour, (vec2(place) + 0.5) * input_texel);
}

float depth_at(ivec2 place, int sample_number) {
    return texture(input_depth, (vec2(place) + 0.5) * input_texel).r;
}
#endif
