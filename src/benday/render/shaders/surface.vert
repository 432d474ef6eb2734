#include "cut_out_vertex.glsl"
#include "paint.glsl"
#include "mesh_deformers.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 colour;

// The paint, and in alpha N·L.
out vec4 paint_and_sun;

// Cells to a pixel, pixels to a cell, whether it glows, and its exposure to rain and night.
flat out vec4 dot_scale_and_traits;

// Where this lies on the dot screen. Off the ground it is times w, which undoes the perspective.
out vec2 dot_place;

// The driver drops these from variants that do not read them.
out vec3 world_place;
out vec3 world_facing;
centroid out vec3 from_eye; // Beside a triangle at the horizon it would run wild.
flat out vec4 haze_and_density;
flat out vec3 vanishing_and_seconds;

#if defined(TEXTURED) || defined(MAPS) || defined(SNOW)
flat out vec4 flash_colour;
#endif

#ifdef CHARACTER
out vec2 rim_and_dots;
#endif

#if defined(NIGHT) || defined(SNOW)
layout(location = 10) in vec4 own_night_glow;
#endif

#ifdef NIGHT
out vec4 night_glow;
flat out vec3 moonlight;
#endif

#ifdef SHADOWS
out vec3 shadow_place;
out vec2 in_shadow_disc;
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
out float snow_lie;     // From 0 to 1. Snow lies where it is over a half.
out float over_cleared; // Metres. Below 0 the snow has been cleared.

// A vertex's alpha, if it is not 1, says how well it holds snow. Otherwise its slope does.
// Nobody clears or treads on a verge that is level with its road.
void settle_snow(float height, vec3 facing) {
    const float verge_allowance = 0.4;
    bool is_green = colour.g - max(colour.r, colour.b) > 0.04;
    float hold = colour.a < 1.0 ? colour.a * step(0.2, facing.y) : clamp(1.6 * facing.y - 0.38, 0.0, 1.0);
    snow_lie = snow_cover * hold;
    over_cleared = height - snow_cleared_below + (is_green ? verge_allowance : 0.0);
}
#endif

// The pixel, counted from the view's middle, to which a thing's dots are pinned. Dots are laid out on
// the screen, so they stay round, yet they travel with the thing.
vec2 dot_origin() {
    vec4 middle = view.to_clip * vec4(thing_middle(), 1.0);
    bool is_parallel = view.to_clip[0].w == 0.0 && view.to_clip[1].w == 0.0 && view.to_clip[2].w == 0.0;
    return round(middle.xy / (is_parallel ? 1.0 : max(middle.w, view.near_plane)) * view.pixels / 2.0);
}

void main() {
    // What players must find, which is what has a silhouette, keeps most of its colour in the gloom.
    const float sheltered = 0.3;
    load_thing();
    vec4 flash = thing_flash();
    float glow = thing_has(trait_unlit);
    vec3 own_colour = colour.rgb;
#ifdef SNOW
    // In deep snow, windows and lamps are lit all day.
    float lit_by_day = step(0.75, own_night_glow.a * snow_cover);
    own_colour = mix(own_colour, own_night_glow.rgb, lit_by_day);
    glow = max(glow, lit_by_day);
#endif
    float exposure = (1.0 - glow) * mix(1.0, sheltered, thing_has(trait_sheltered));

    Deformed moved = deformed(position, normal);
    vec4 world = mesh_to_world * vec4(moved.point, 1.0);
    vec3 facing = normal_in_world(moved.normal);
    float sun = mix(dot(facing, view.toward_sun), 1.0, glow);
    paint_and_sun = vec4(painted(own_colour, flash, exposure), sun);
    dot_scale_and_traits = vec4(view.cells_per_pixel, 1.0 / view.cells_per_pixel, glow, exposure);
    world_place = world.xyz;
    world_facing = facing;
    from_eye = world.xyz - view.eye;
    haze_and_density = vec4(view.haze_colour, view.haze_density);
    vanishing_and_seconds = vec3(view.vanishing, view.seconds);
    gl_Position = view.to_clip * world;

#ifdef FLEXIBLE
    // What is pressed flat catches the light.
    vec4 pale = vec4(mix(paint_and_sun.rgb, vec3(1.0), 0.22), 1.0);
    paint_and_sun = mix(paint_and_sun, pale, min(4.0 * moved.pressed, 1.0));
#endif

#if defined(TEXTURED) || defined(MAPS) || defined(SNOW)
    flash_colour = flash;
#endif

#ifdef CHARACTER
    float rim = max(dot(facing, view.toward_rim), 0.0) * thing_has(trait_rim_lit);
    rim_and_dots = vec2(rim, 1.0 - thing_has(trait_undotted));
#endif

#ifdef NIGHT
    // Windows and lamps come on in the middle of dusk.
    night_glow = vec4(own_night_glow.rgb, own_night_glow.a * smoothstep(0.2, 0.7, view.night));
    moonlight = view.moonlight;
#endif

#ifdef SHADOWS
    // Looking the shadow up a texel off the surface keeps a thing from shading itself.
    vec3 lifted = world.xyz + facing * view.shadow_texel;
    shadow_place = (view.to_shadow * vec4(lifted, 1.0)).xyz;
    in_shadow_disc = (shadow_place.xy - view.shadow_disc.xy) * view.shadow_disc.z;
    // What glows lies in front of every caster.
    shadow_place.z *= 1.0 - glow;
#endif

#ifdef GROUND
    dot_place = (view.to_dots * world).xy;
#else
    // Without the nudge, pixels that lie on the border of two specks of grain would flicker.
    const float nudge = 0.02;
    vec2 pixels = (gl_Position.xy + gl_Position.w) * view.pixels / 2.0;
    dot_place = (pixels + (nudge - dot_origin()) * gl_Position.w) * view.cells_per_pixel;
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
    pass_on_water(flash, exposure);
#endif
}
