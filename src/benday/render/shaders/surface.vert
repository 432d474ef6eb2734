#pragma keywords GROUND SHADOWS LAMP SNOW MAPS DUSK BELLY

#include "cut_out_vertex.glsl"
#include "paint.glsl"
#include "mesh_deformers.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 colour;

uniform mat4 model;
uniform mat3 normal_matrix;
uniform mat4 view_projection;
uniform mat4 world_to_shadow;
uniform mat4 world_to_dots;
uniform vec3 toward_sun;
uniform float glow;
uniform float shadow_texel;
uniform vec2 dot_origin;
uniform vec2 view_pixels;
uniform float cells_per_pixel;

// The paint, and in alpha N·L.
out vec4 paint_and_sun;

// Cells to a pixel, and pixels to a cell. A software renderer reads these faster from here than
// from uniforms.
flat out vec2 dot_scale;

// Where this lies on the dot screen. Off the ground it is times w, which undoes the perspective.
out vec2 dot_place;

// The driver drops these two from variants that do not read them.
out vec3 world_place;
out vec3 world_facing;

#ifdef SHADOWS
out vec3 shadow_place;
#endif

#if defined(BAKED) || defined(WET)
layout(location = 3) in vec2 uv;
out vec2 chart_place;
#endif

#ifdef GLOWING
layout(location = 5) in vec2 glow_uv;
out vec2 glow_place;
#endif

#ifdef MAPS
uniform vec2 map_corner;
uniform vec2 map_size;
out vec2 map_place;
#endif

#ifdef SNOW
uniform float snow_cover;
uniform float snow_cleared_below;
out float snow_lie;     // From 0, where no snow lies, to 1, where nothing shows through.
out float over_cleared; // Metres. Below 0 there is only slush.

// Grass and leaves hold snow best, and nobody clears a verge that is level with its road.
void settle_snow(float height, vec3 facing) {
    const float verge_allowance = 0.4;
    float greenness = clamp(5.0 * (colour.g - max(colour.r, colour.b)), 0.0, 1.0);
    snow_lie = snow_cover * smoothstep(0.25, 0.75, facing.y) * (0.66 + 0.2 * greenness);
    over_cleared = height - snow_cleared_below + verge_allowance * greenness;
}
#endif

void main() {
    vec4 world = model * vec4(deformed(position), 1.0);
    vec3 in_pose = posed(position);
    vec3 swelling = swollen_normal(in_pose, posed_direction(position, normal));
    vec3 facing = normalize(normal_matrix * bent_direction(in_pose, swelling));
    float sun = mix(dot(facing, toward_sun), 1.0, glow);
    paint_and_sun = vec4(painted(colour.rgb), sun);
    dot_scale = vec2(cells_per_pixel, 1.0 / cells_per_pixel);
    world_place = world.xyz;
    world_facing = facing;
    gl_Position = view_projection * world;

#ifdef SMUSHED
    // What is pressed flat catches the light.
    float pressed = min(4.0 * past_plane(before_smush(position)), 1.0);
    paint_and_sun = mix(paint_and_sun, vec4(mix(paint_and_sun.rgb, vec3(1.0), 0.4), 1.0), pressed);
#endif

#ifdef SHADOWS
    // Looking the shadow up a texel off the surface keeps a thing from shading itself.
    vec3 lifted = world.xyz + facing * shadow_texel;
    shadow_place = (world_to_shadow * vec4(lifted, 1.0)).xyz;
    // What glows lies in front of every caster.
    shadow_place.z *= 1.0 - glow;
#endif

#ifdef GROUND
    dot_place = (world_to_dots * world).xy;
#else
    // Without the nudge, pixels that lie on the border of two specks of grain would flicker.
    const float nudge = 0.02;
    vec2 pixels = (gl_Position.xy + gl_Position.w) * view_pixels / 2.0;
    dot_place = (pixels + (nudge - dot_origin) * gl_Position.w) * cells_per_pixel;
#endif

#if defined(BAKED) || defined(WET)
    chart_place = uv;
#endif

    pass_on_texture(colour.a);
#ifdef TEXTURED
    paint_and_sun.rgb = colour.rgb;
#endif

#ifdef GLOWING
    glow_place = glow_uv;
#endif

#ifdef MAPS
    map_place = (position.xz - map_corner) / map_size;
#endif

#ifdef SNOW
    settle_snow(world.y, facing);
#endif

#ifdef WATER
    pass_on_water();
#endif
}
