// A level disc, as a fan of triangles. Its colour multiplies what it lies on.

#include "air.glsl"

layout(location = 0) in vec4 middle_and_radius;

uniform vec3 shade;
uniform float sides;

flat out vec4 premultiplied;

void main() {
    int of_three = gl_VertexID % 3;
    float corner = of_three == 0 ? 0.0 : float(gl_VertexID / 3 + of_three);
    float angle = radians(360.0) * corner / sides;
    vec3 middle = middle_and_radius.xyz;
    vec3 place = middle + middle_and_radius.w * vec3(cos(angle), 0.0, -sin(angle));
    premultiplied = vec4(mix(vec3(1.0), shade, (1.0 - fog_at(middle)) * presence_at(middle)), 1.0);
    gl_Position = view.to_clip * vec4(place, 1.0);
}
