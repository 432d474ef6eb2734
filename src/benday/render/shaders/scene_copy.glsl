// Reads a copy of the colour and depth drawn so far. It goes with scene_copy_vertex.glsl.

uniform sampler2D scene_copy_colour;
uniform sampler2D scene_copy_depth;

flat in vec4 copied; // The first and the last pixel that those two hold.
flat in mat4 window_to_world;

vec2 within_copy(vec2 pixel_place) {
    return clamp(pixel_place, copied.xy + 0.5, copied.zw + 0.5);
}

vec3 copied_colour(vec2 pixel_place) {
    return texelFetch(scene_copy_colour, ivec2(pixel_place), 0).rgb;
}

vec4 copied_window_point(vec2 pixel_place) {
    return vec4(pixel_place, texelFetch(scene_copy_depth, ivec2(pixel_place), 0).r, 1.0);
}

vec3 copied_world_point(vec2 pixel_place) {
    vec4 point = window_to_world * copied_window_point(pixel_place);
    return point.xyz / point.w;
}
