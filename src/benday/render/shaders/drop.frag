uniform vec4 colour;

in vec2 from_middle;
flat in float ring_age;
out vec4 pixel;

void main() {
    float streak = 0.42 - 0.3 * from_middle.y;
    float line = 1.0 - smoothstep(0.05, 0.16, abs(length(from_middle) - 0.84));
    float ring = 0.85 * line * (1.0 - ring_age * ring_age);
    pixel = vec4(colour.rgb, 1.0) * (ring_age < 0.0 ? streak : ring);
}
