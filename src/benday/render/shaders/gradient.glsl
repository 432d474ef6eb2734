// Tints a setting by its height in the world.

uniform vec2 gradient_span; // Where it starts, and one over its length.
uniform vec3 gradient_low;
uniform vec3 gradient_high;

vec3 tint_at_height(float height) {
    float share = clamp((height - gradient_span.x) * gradient_span.y, 0.0, 1.0);
    return mix(gradient_low, gradient_high, share);
}
