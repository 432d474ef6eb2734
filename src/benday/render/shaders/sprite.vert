layout(location = 0) in vec2 position;
layout(location = 1) in vec2 uv;
layout(location = 2) in vec4 colour;

out vec2 place;
flat out vec4 tint;

void main() {
    place = uv;
    tint = colour;
    gl_Position = vec4(position, 0.0, 1.0);
}
