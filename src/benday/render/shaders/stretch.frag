// Enlarges the world. It reads each pixel once, since that is most of its cost in software.

uniform sampler2D picture;

in vec2 place;
flat in vec4 size_and_texel;
out vec4 pixel;

#ifdef MARKED_INK
uniform vec3 ink;

// Ink has an alpha of 0, so the filter says how much of a pixel is ink. Where that crosses a
// threshold lies the line's true edge, which is smoother than the small picture's pixels.
void main() {
    const float threshold = 0.38;
    const float steepness = 3.5;
    vec4 filtered = texture(picture, place);
    float blurred = 1.0 - filtered.a;
    vec3 beside = (filtered.rgb - ink * blurred) / max(filtered.a, 0.05);
    float crisp = clamp((blurred - threshold) * steepness + 0.5, 0.0, 1.0);
    pixel = vec4(mix(beside, ink, crisp), 1.0);
}
#else
// The filter blends only across the middle of the way from one texel to the next.
void main() {
    const float steepness = 1.8;
    vec2 texels = place * size_and_texel.xy - 0.5;
    vec2 share = clamp((fract(texels) - 0.5) * steepness + 0.5, 0.0, 1.0);
    pixel = texture(picture, (floor(texels) + 0.5 + share) * size_and_texel.zw);
}
#endif
