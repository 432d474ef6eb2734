#include "quad.glsl"

uniform mat4 clip_to_view;

// The point of the near plane behind this pixel, as the eye sees it, before the division by w.
noperspective out vec4 at_near_plane;

void main() {
    gl_Position = vec4(2.0 * quad_corner() - 1.0, 1.0, 1.0);
    at_near_plane = clip_to_view * vec4(gl_Position.xy, -1.0, 1.0);
}
