in vec3 blade_colour;

out vec4 pixel;

void main() {
    pixel = vec4(blade_colour, 1.0);
}
