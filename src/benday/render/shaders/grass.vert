// Each instance is a blade of three triangles. A tall blade bends more, and gusts run across the lawn.

#include "air.glsl"

#ifdef TRODDEN
#include "trodden.glsl"
#endif

#ifdef NIGHT
#include "lights.glsl"
#endif

layout(location = 0) in vec3 root;
layout(location = 1) in vec3 to_full_tip;
layout(location = 2) in vec4 colour;

uniform float count; // Of the blades that are drawn.
uniform vec3 across; // A blade's width, square to the camera.
uniform vec2 wind;
uniform vec3 root_shade;

out vec4 blade_colour;

void main() {
    // The last tenth dwindles, so that no blade pops as the lawn thins.
    vec3 to_tip = to_full_tip * clamp(10.0 * (1.0 - float(gl_InstanceID) / count), 0.0, 1.0);
    float height = to_tip.y;
    float gust = 0.6 + 0.6 * sin(dot(root.xz, vec2(0.5, 0.3)) - 2.2 * view.seconds);
    vec2 lean = wind * gust * height;
    float flattened = 0.0;
#ifdef TRODDEN
    vec2 push = push_at(root.xz);
    flattened = length(push);
    lean = mix(lean, vec2(0.0), flattened) + 1.25 * push;
#endif
    vec3 bend = vec3(lean.x, -0.55 * min(dot(lean, lean), 1.5), lean.y) * height;

    // As in a strip: two corners at the root, two at the waist, and the tip.
    int corner = gl_VertexID / 3 + gl_VertexID % 3;
    vec3 level = vec3(equal(ivec3(corner / 2), ivec3(0, 1, 2)));
    float side = float(2 * (corner % 2) - 1);
    vec3 place = root + to_tip * dot(level, vec3(0.0, 0.55, 1.0)) + bend * dot(level, vec3(0.0, 0.3, 1.0));
    place += across * side * dot(level, vec3(0.5, 0.4, 0.0));
    gl_Position = view.to_clip * vec4(place, 1.0);

    vec3 paint = colour.rgb * (root_shade * level.x + level.y + 1.25 * level.z);
    // A flattened blade shows its pale back, so a trail can be seen from above.
    paint = mix(paint, paint * 0.55 + vec3(0.5, 0.47, 0.3), flattened);
#ifdef NIGHT
    paint *= min(view.moonlight + light_on(root, vec3(0.0, 1.0, 0.0)), 1.1);
#endif
    blade_colour = through_air(paint, place);
}
