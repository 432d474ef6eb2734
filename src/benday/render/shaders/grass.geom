// Grows a blade from each point. A tall blade bends more, and gusts run across the lawn.

layout(points) in;
layout(triangle_strip, max_vertices = 5) out;

uniform mat4 view_projection;
uniform vec3 across; // A blade's width, square to the camera.
uniform vec2 wind;
uniform float seconds;
uniform vec3 root_shade;

in Seed {
    vec3 root;
    vec3 to_tip;
    vec2 push;
    vec3 colour;
} seed[];

out vec3 blade_colour;

void emit(vec3 point, vec3 colour) {
    gl_Position = view_projection * vec4(point, 1.0);
    blade_colour = colour;
    EmitVertex();
}

void main() {
    vec3 root = seed[0].root;
    float height = seed[0].to_tip.y;
    float gust = 0.6 + 0.6 * sin(dot(root.xz, vec2(0.5, 0.3)) - 2.2 * seconds);
    vec2 lean = wind * gust * height + 1.1 * seed[0].push;
    vec3 bend = vec3(lean.x, -0.55 * dot(lean, lean), lean.y) * height;

    vec3 waist = root + 0.55 * seed[0].to_tip + 0.3 * bend;
    vec3 colour = seed[0].colour;
    emit(root - 0.5 * across, colour * root_shade);
    emit(root + 0.5 * across, colour * root_shade);
    emit(waist - 0.4 * across, colour);
    emit(waist + 0.4 * across, colour);
    emit(root + seed[0].to_tip + bend, colour * 1.25);
}
