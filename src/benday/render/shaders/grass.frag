in vec4 blade_colour;

out vec4 pixel;

void main() {
    pixel = blade_colour;
}
