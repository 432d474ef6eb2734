#include "quad.glsl"
#include "view.glsl"

uniform mat4 clip_to_view;
uniform vec4 viewport;
uniform vec2 depths_size;
uniform vec2 line;
uniform vec3 ink;

// The point of the near plane behind this pixel, as the eye sees it, before the division by w.
out vec4 at_near_plane;

// As gl_FragCoord in the depths, which Mesa turns over by a uniform.
out vec2 pixel_place;

// A software renderer reads these faster from here than from uniforms.
flat out vec4 depth_gain_and_texel;
flat out vec4 last_pixels;
flat out vec4 reach_opacity_and_vanishing;
flat out vec4 haze_and_density;
flat out vec3 moonlit_ink;

void main() {
    gl_Position = vec4(2.0 * quad_corner() - 1.0, 0.0, 1.0);
    at_near_plane = clip_to_view * vec4(gl_Position.xy, -1.0, 1.0);
    pixel_place = mix(viewport.xy, viewport.zw + 1.0, quad_corner());
    depth_gain_and_texel = vec4(2.0 * clip_to_view[2].zw, 1.0 / depths_size);
    last_pixels = viewport;
    reach_opacity_and_vanishing = vec4(line, view.vanishing);
    haze_and_density = vec4(view.haze_colour, view.haze_density);
    moonlit_ink = ink * view.moonlight;
}
