// Hands scene_copy.glsl what it needs, which a software renderer reads faster than uniforms.

uniform vec4 copied_pixels;
uniform mat4 pixel_to_world;

flat out vec4 copied;
flat out mat4 window_to_world;

void pass_on_scene_copy() {
    copied = copied_pixels;
    window_to_world = pixel_to_world;
}
