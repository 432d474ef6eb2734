#include "cut_out.glsl"
#include "light.glsl"
#include "paint.glsl"

out vec4 pixel;

#if defined(TEXTURED) || defined(MAPS) || defined(SNOW)
flat in vec4 flash_colour;

// For a colour that takes the place of the mesh's own.
vec3 repainted(vec3 colour) {
    return painted(colour, flash_colour, exposure());
}
#endif

#ifdef SNOW
#include "snow.glsl"
#endif

#ifdef MAPS
uniform sampler2D colour_map;
uniform sampler2D normal_map;
uniform mat3 map_axes;
in vec2 map_place;
#endif

#ifdef GRADIENT
#include "gradient.glsl"
#endif

#if defined(BAKED) || defined(WET)
in vec2 chart_place;
#endif

#ifdef WET
#include "wet.glsl"
#endif

#ifdef BAKED
#include "baked.glsl"
#endif

#ifdef GLOWING
uniform sampler2D glow_map;
uniform vec3 glow_colour;
in vec2 glow_place;
#endif

#ifdef HAS_FRAGMENT_HOOK
uniform float seconds;
#include FRAGMENT_HOOK
#endif

void main() {
    vec3 paint = paint_and_sun.rgb;
    float sun = paint_and_sun.a;
    float steepening = 0.0;
    float clearness = 1.0;

    vec4 texel = own_texel();
    float alpha = alpha_kept(texel);
#ifdef TEXTURED
    paint = repainted(paint * texel.rgb);
#endif

#ifdef HAS_FRAGMENT_HOOK
    paint = material(paint, world_place, normalize(world_facing));
#endif

#ifdef MAPS
    vec4 mapped = texture(colour_map, map_place);
    paint = mix(paint, repainted(mapped.rgb), mapped.a);

    vec2 lean = 2.0 * texture(normal_map, map_place).xy - 1.0;
    vec3 east = normalize(map_axes[0]);
    vec3 south = normalize(map_axes[2]);
    sun = dot(normalize(world_facing + lean.x * east + lean.y * south), view.toward_sun);
    steepening = 0.6 * length(lean);
#endif

#ifdef SNOW
    paint = under_snow(paint, world_place, snow_lie - steepening);
#endif

#ifdef GRADIENT
    paint *= tint_at_height(world_place.y);
#endif

#ifdef WET
    paint = under_wet_paint(paint, chart_place);
#endif

#ifdef BAKED
    Baked baked = baked_at(chart_place);
    paint *= baked.tint;
    sun = min(sun, baked.most_sun);
    clearness = baked.clearness;
#endif

    vec4 lit = lit_paint(paint, sun, clearness);

#ifdef GLOWING
    // Light adds up roughly as the squares of these colours do. What glows is not in shade.
    vec3 glow = glow_colour * texture(glow_map, glow_place).rgb;
    float strength = max(glow.r, max(glow.g, glow.b));
    glow /= max(strength, 1.0); // A glow that is too strong for the picture keeps its hue.
    lit.rgb = min(sqrt(lit.rgb * lit.rgb + glow * glow), 1.0);
    lit.a = max(lit.a, min(strength, 1.0));
#endif

    pixel = vec4(seen_from_eye(lit), 1.0) * (alpha * presence());
}
