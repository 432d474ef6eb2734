// Turns paint into a lit and printed pixel. It goes with surface.vert.

#include "air.glsl"
#include "print.glsl"

uniform vec2 band_edges;
uniform float half_light;
uniform vec3 shade;
uniform vec3 dot_shade;

in vec4 paint_and_sun;
in vec3 world_place;
in vec3 world_facing;
in vec2 dot_place;
centroid in vec3 from_eye;

// A software renderer reads these faster from the vertex shader than from the view's uniforms.
flat in vec4 dot_scale_and_traits;
flat in vec4 haze_and_density;
flat in vec3 vanishing_and_seconds;
#ifdef NIGHT
flat in vec3 moonlight;
#else
const vec3 moonlight = vec3(1.0);
#endif

#ifdef SHADOWS
uniform sampler2DShadow shadow_map;
in vec3 shadow_place;
in vec2 in_shadow_disc;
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

float cells_per_pixel() {
    return dot_scale_and_traits.x;
}

float pixels_per_cell() {
    return dot_scale_and_traits.y;
}

// 1 for a thing that gives its own light.
float glows() {
    return dot_scale_and_traits.z;
}

// How far rain and night darken the thing.
float exposure() {
    return dot_scale_and_traits.w;
}

#ifdef CHARACTER
uniform vec4 rim_colour;
uniform float rim_width;
in vec2 rim_and_dots;

float dottedness() {
    return rim_and_dots.y;
}
#else
float dottedness() {
    return 1.0;
}
#endif

// A share in a few bands, each of which swells out of the last in dots.
float in_dotted_bands(float share, float bands) {
    const float touching_radius = 0.72;
    float level = share * bands;
    float radius = (touching_radius + cells_per_pixel()) * fract(level) - 0.5 * cells_per_pixel();
    float dots = halftone(screen_cells(), radius, pixels_per_cell());
    return (floor(level) + mix(fract(level), dots, dottedness())) / bands;
}

#ifdef LAMP
#include "lamp.glsl"
#endif

#ifdef NIGHT
#include "night.glsl"
#endif

// 1 where the sun reaches, 0 in a cast shadow.
float sunlight() {
#ifdef SHADOWS
    // Steepening the filtered edge makes it crisp without showing the map's texels.
    const float steepness = 2.5;
    float filtered = texture(shadow_map, vec3(shadow_place.xy, min(shadow_place.z, 1.0)));
    float light = clamp((filtered - 0.5) * steepness + 0.5, 0.0, 1.0);
#ifdef SHADOW_DISC
    // The view runs on past the map, so shadows fade out toward the rim of the disc that fits it.
    const float fading_from = 0.7;
    light = mix(light, 1.0, smoothstep(fading_from * fading_from, 1.0, dot(in_shadow_disc, in_shadow_disc)));
#endif
    return light;
#else
    return 1.0;
#endif
}

// The paint under all lights, and in alpha how far it is in sunlight. `sun` is N·L. `clearness` is 0
// in a shadow that the shadow map does not hold, and else 1.
vec4 lit_paint(vec3 paint, float sun, float clearness) {
    float lit = sun > band_edges.x ? sunlight() * clearness : 0.0;
#ifdef PRINTED
    const float faint_dots = 0.08;
    float dots = halftone(screen_cells(), dot_radius, pixels_per_cell()) * dottedness();
    float light = (sun > band_edges.y ? 1.0 : half_light - faint_dots * dots) * dither(screen_cells());
    vec3 colour = paint * mix(mix(shade, dot_shade, dots), vec3(light), lit);
#else
    vec3 colour = paint * mix(shade, vec3(sun > band_edges.y ? 1.0 : half_light), lit);
#endif

#ifdef LAMP
    colour = by_lamplight(colour);
#endif
#ifdef NIGHT
    colour = by_night(colour, paint);
#endif
#ifdef CHARACTER
    const float crispness = 14.0;
    float rim = clamp((rim_and_dots.x + rim_width - 1.0) * crispness, 0.0, 1.0);
    colour = mix(colour, rim_colour.rgb, rim * rim_colour.a);
#endif
#ifdef PRINTED
    colour = posterize(colour);
#endif
    return vec4(colour, lit);
}

// Grades and fogs what `lit_paint` gives.
vec3 seen_from_eye(vec4 lit) {
    vec3 colour = graded(lit.rgb, lit.a, moonlight);
#ifdef HAZE
    float fog = fog_at(world_place, length(from_eye), haze_and_density.a, vanishing_and_seconds.z);
#ifdef DOTTED_BANDS
    const float fog_bands = 7.0;
    fog = in_dotted_bands(fog, fog_bands);
#endif
    colour = mix(colour, haze_and_density.rgb, fog);
#endif
    return colour;
}

float presence() {
    return presence_at(length(from_eye), vanishing_and_seconds.xy);
}
