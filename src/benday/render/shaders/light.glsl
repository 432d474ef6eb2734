// Turns paint into a lit and printed pixel. It goes with surface.vert.

#include "print.glsl"

uniform vec2 band_edges;
uniform float half_light;
uniform vec3 shade;
uniform vec3 dot_shade;

in vec4 paint_and_sun;
in vec3 world_place;
in vec3 world_facing;
in vec2 dot_place;
flat in vec2 dot_scale;

#ifdef SHADOWS
uniform sampler2DShadow shadow_map;
in vec3 shadow_place;
#endif

#ifdef LAMP
#include "lamp.glsl"
#endif

// Where this pixel lies on the dot screen, in cells.
vec2 screen_cells() {
#ifdef GROUND
    return dot_place;
#else
    // Mesa turns gl_FragCoord.y over by a uniform, which is slow to read in software.
    return dot_place * gl_FragCoord.w;
#endif
}

// 1 where the sun reaches, 0 in a cast shadow.
float sunlight() {
#ifdef SHADOWS
    // Steepening the filtered edge makes it crisp without showing the map's texels.
    const float steepness = 2.5;
    float filtered = texture(shadow_map, vec3(shadow_place.xy, min(shadow_place.z, 1.0)));
    float light = clamp((filtered - 0.5) * steepness + 0.5, 0.0, 1.0);
#ifdef DUSK
    // The view runs on past the map, so shadows fade out toward the rim of the disc that fits it.
    const float fading_from = 0.7;
    vec2 outward = 2.0 * shadow_place.xy - 1.0;
    light = mix(light, 1.0, smoothstep(fading_from * fading_from, 1.0, dot(outward, outward)));
#endif
    return light;
#else
    return 1.0;
#endif
}

// `sun` is N·L. `clearness` is 0 in a shadow that the shadow map does not hold, and else 1.
vec3 printed(vec3 paint, float sun, float clearness) {
    const float faint_dots = 0.08;
    vec2 cells = screen_cells();
    float dots = halftone(cells, dot_radius, dot_scale.y);
    float light = sun > band_edges.y ? 1.0 : half_light - faint_dots * dots;
    light *= dither(cells);

    float lit = sun > band_edges.x ? sunlight() * clearness : 0.0;
    vec3 in_shade = mix(shade, dot_shade, dots);
    vec3 colour = paint * mix(in_shade, vec3(light), lit);
#ifdef LAMP
    colour = by_lamplight(colour, cells);
#endif
    return posterize(colour);
}

// The same bands with no dots, grain or steps. Alpha tells the post-process what is in sunlight.
vec4 lit_unprinted(vec3 paint, float sun, float clearness) {
    float light = sun > band_edges.y ? 1.0 : half_light;
    float lit = sun > band_edges.x ? sunlight() * clearness : 0.0;
    vec3 colour = paint * mix(shade, vec3(light), lit);
#ifdef LAMP
    colour = by_lamplight(colour, screen_cells());
#endif
    return vec4(colour, lit);
}
