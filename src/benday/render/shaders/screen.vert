#include "scene_copy_vertex.glsl"
#include "quad.glsl"

void main() {
    gl_Position = vec4(2.0 * quad_corner() - 1.0, 0.0, 1.0);
    pass_on_scene_copy();
}
