uniform vec4 colour;
uniform vec4 edge;

in vec2 from_middle;
out vec4 pixel;

void main() {
    // A crescent of shade keeps a flake in sight over fallen snow.
    const vec2 bright_side = vec2(-0.14, 0.18);
    float shaded = smoothstep(0.66, 0.86, distance(from_middle, bright_side));
    float opacity = 1.0 - smoothstep(0.85, 1.0, length(from_middle));
    pixel = vec4(mix(colour.rgb, edge.rgb, shaded), 1.0) * opacity;
}
