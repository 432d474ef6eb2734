#include "scene_copy_vertex.glsl"
#include "paint.glsl"

uniform vec4 foam_colour;
uniform vec2 drifted;
uniform float distortion;
uniform vec4 probe;

// A software renderer reads these faster from here than from uniforms.
flat out vec3 foam_paint;
flat out vec4 motion;
flat out vec4 probe_sphere;
flat out vec3 eye_place;

void pass_on_water(vec4 flash, float exposure) {
    pass_on_scene_copy();
    foam_paint = painted(foam_colour.rgb, flash, exposure);
    motion = vec4(drifted, view.seconds, distortion);
    probe_sphere = probe;
    eye_place = view.eye;
}

#define GROUND
#define WATER
#include "surface.vert"
