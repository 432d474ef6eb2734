#include "view.glsl"

layout(location = 0) in vec3 position;

flat out vec4 premultiplied;

void main() {
    premultiplied = vec4(0.0);
    gl_Position = view.to_clip * vec4(position, 1.0);
}
