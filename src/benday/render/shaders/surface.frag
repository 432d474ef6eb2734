#pragma keywords GROUND SHADOWS HALFTONE DITHER POSTERIZE

#include "print.glsl"

uniform vec2 band_edges;
uniform float half_light;
uniform vec3 shade;
uniform vec3 dot_shade;
uniform vec2 dot_origin;

in vec4 paint_and_sun;
out vec4 pixel;

#ifdef SHADOWS
uniform sampler2DShadow shadow_map;
in vec3 shadow_place;
#endif

#ifdef GROUND
in vec2 ground_cells;
#endif

// Where this pixel lies on the dot screen, in cells.
vec2 screen_cells() {
#ifdef GROUND
    return ground_cells;
#else
    return (gl_FragCoord.xy - dot_origin) * cells_per_pixel;
#endif
}

// 1 where the sun reaches, 0 in a cast shadow.
float sunlight() {
#ifdef SHADOWS
    // Steepening the filtered edge makes it crisp without showing the map's texels.
    const float steepness = 2.5;
    float filtered = texture(shadow_map, shadow_place);
    return clamp((filtered - 0.5) * steepness + 0.5, 0.0, 1.0);
#else
    return 1.0;
#endif
}

void main() {
    const float faint_dots = 0.08;
    vec2 cells = screen_cells();
    float sun = paint_and_sun.a;

#ifdef HALFTONE
    float dots = halftone(cells);
#else
    float dots = 0.0;
#endif

    float light = sun > band_edges.y ? 1.0 : half_light - faint_dots * dots;
#ifdef DITHER
    light *= dither(cells);
#endif

    float lit = sun > band_edges.x ? sunlight() : 0.0;
    vec3 in_shade = mix(shade, dot_shade, dots);
    vec3 colour = paint_and_sun.rgb * mix(in_shade, vec3(light), lit);

#ifdef POSTERIZE
    colour = posterize(colour);
#endif
    pixel = vec4(colour, 1.0);
}
