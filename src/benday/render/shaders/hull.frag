flat in vec4 premultiplied;
out vec4 pixel;

void main() {
    pixel = premultiplied;
}
