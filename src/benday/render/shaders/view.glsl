// What is the same for all that one camera draws.

layout(std140) uniform View {
    mat4 to_clip;
    mat4 to_shadow;
    mat4 to_dots;
    vec3 eye;
    float near_plane;
    vec3 toward_sun;
    float shadow_texel;
    vec3 shadow_disc; // Its middle in the shadow map, and one over its radius.
    float cells_per_pixel;
    vec3 moonlight; // Multiplies colours. By day it is 1.
    float night;
    vec3 haze_colour;
    float haze_density;
    vec3 toward_rim;
    float seconds;
    vec4 gloom; // A factor, and in alpha the share of saturation that is lost.
    vec2 pixels;
    vec2 vanishing; // Metres at which things start to fade, and one over how far that takes.
} view;
