// Reads what was drawn before a see-through surface. It goes with beneath_vertex.glsl.

uniform sampler2D beneath_colour;
uniform sampler2D beneath_depth;

flat in vec4 copied; // The first and the last pixel that those two hold.
flat in mat4 stored_to_world;

vec2 within_copy(vec2 pixel_place) {
    return clamp(pixel_place, copied.xy + 0.5, copied.zw + 0.5);
}

vec3 colour_beneath(vec2 pixel_place) {
    return texelFetch(beneath_colour, ivec2(pixel_place), 0).rgb;
}

vec4 stored_beneath(vec2 pixel_place) {
    return vec4(pixel_place, texelFetch(beneath_depth, ivec2(pixel_place), 0).r, 1.0);
}

vec3 point_beneath(vec2 pixel_place) {
    vec4 point = stored_to_world * stored_beneath(pixel_place);
    return point.xyz / point.w;
}
