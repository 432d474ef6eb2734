// An old photograph: sepia toward the corners, and in the distance.

uniform float my_strength = 1.0;

vec4 screen_pass(vec2 place) {
    vec4 colour = colour_at(place);
    vec3 sepia = dot(colour.rgb, vec3(0.3, 0.55, 0.15)) * vec3(1.0, 0.82, 0.58);
    float by_corners = smoothstep(0.3, 0.6, distance(place, vec2(0.5)));
    float by_distance = smoothstep(50.0, 70.0, metres_at(place));
    return vec4(mix(colour.rgb, sepia, my_strength * max(by_corners, by_distance)), colour.a);
}
