#pragma keywords GROUND SHADOWS

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 colour;

uniform mat4 model;
uniform mat3 normal_matrix;
uniform mat4 view_projection;
uniform mat4 world_to_shadow;
uniform mat4 world_to_dots;
uniform vec3 toward_sun;
uniform vec4 flash;
uniform float glow;
uniform float shadow_texel;

// The paint, and in alpha N·L.
out vec4 paint_and_sun;

#ifdef SHADOWS
out vec3 shadow_place;
#endif

#ifdef GROUND
out vec2 ground_cells;
#endif

void main() {
    vec4 world = model * vec4(position, 1.0);
    vec3 facing = normalize(normal_matrix * normal);
    float sun = mix(dot(facing, toward_sun), 1.0, glow);
    paint_and_sun = vec4(mix(colour.rgb, flash.rgb, flash.a), sun);
    gl_Position = view_projection * world;

#ifdef SHADOWS
    // Looking the shadow up a texel off the surface keeps a thing from shading itself.
    vec3 lifted = world.xyz + facing * shadow_texel;
    shadow_place = (world_to_shadow * vec4(lifted, 1.0)).xyz;
    // What glows lies in front of every caster.
    shadow_place.z *= 1.0 - glow;
#endif

#ifdef GROUND
    ground_cells = (world_to_dots * world).xy;
#endif
}
