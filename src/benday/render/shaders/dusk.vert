#include "quad.glsl"

uniform mat4 clip_to_view;
uniform vec4 viewport;
uniform vec2 vanishing_span;
uniform vec2 input_size;

// The point of the near plane behind this pixel, as the eye sees it, before the division by w.
noperspective out vec4 at_near_plane;

// As gl_FragCoord, which Mesa turns over by a uniform.
noperspective out vec2 pixel_place;

// A software renderer reads these faster from here than from uniforms.
flat out vec2 depth_gain;
flat out vec4 last_pixels;
flat out vec2 vanishing;
flat out vec2 input_texel;

void main() {
    gl_Position = vec4(2.0 * quad_corner() - 1.0, 1.0, 1.0);
    at_near_plane = clip_to_view * vec4(gl_Position.xy, -1.0, 1.0);
    pixel_place = mix(viewport.xy, viewport.zw + 1.0, quad_corner());
    depth_gain = 2.0 * clip_to_view[2].zw;
    last_pixels = viewport;
    vanishing = vanishing_span;
    input_texel = 1.0 / input_size;
}
