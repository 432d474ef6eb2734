// Shifts what has been drawn by a normal map, which is laid over a disc.

uniform sampler2D behind;
uniform sampler2D normal_map;
uniform vec4 copied; // The first and the last pixel that `behind` holds.
uniform vec2 centre;
uniform float radius; // Pixels.
uniform float strength;

out vec4 pixel;

void main() {
    vec2 in_map = (gl_FragCoord.xy - centre) / (2.0 * radius) + 0.5;
    vec2 lean = (255.0 * texture(normal_map, in_map).xy - 128.0) / 127.0;
    vec2 bent = gl_FragCoord.xy + lean * strength * radius;
    vec3 colour = texelFetch(behind, ivec2(clamp(bent, copied.xy, copied.zw)), 0).rgb;

    // Over one flat colour a shift shows nothing, so the steepest slopes also catch the light.
    const float glinting_lean = 0.85;
    float glint = length(lean) > glinting_lean ? min(1.6 * strength, 1.0) : 0.0;
    pixel = vec4(mix(colour, vec3(1.0), glint), 1.0);
}
