#pragma once

#include "benday/scene/dusk.hpp"
#include "benday/scene/effects.hpp"

namespace benday {

/// How a scene is lit and printed. The defaults are the comic look.
struct Look {
    /// Each part can be switched off on its own.
    bool halftone = true;
    bool dither = true;
    bool posterize = true;
    bool outline = true;
    bool see_through = true;

    /// So can these, which show only where a scene asks for them.
    bool snow = true;
    bool rain = true;
    bool water = true; ///< Without it, water is drawn as ground.
    bool rewind = true;
    bool portal = true;
    bool maps = true;
    bool edge_ink = true;
    bool painted_sky = true; ///< Without it, the clouds are left as smooth as they are made.
    bool haze = true;
    bool shadow_tint = true;
    bool saturation = true;
    bool belly = true;
    bool sprite_outline = true;
    bool paint = true;
    bool lightmap = true;
    bool ambient_occlusion = true;
    bool height_gradient = true;
    bool hit_ripple = true;
    bool smear = true;
    bool tank_glass = true;
    bool smush = true;
    bool splash_ripples = true;
    bool reflection = true;
    bool grass = true;
    bool foliage = true;
    bool indoor_mask = true;
    bool billboards = true; ///< Without it, a `Grove` draws its models.
    bool limbs = true; ///< Without it, views leave straight what they would bend by `solve_limb`.

    /// Light comes from a flash at the camera, and fades with distance into a dim room.
    bool flash = false;

    Colour ink = rgb(0x221a35);
    float ink_width = 1.6f; ///< Pixels at 720 lines; it grows with the picture.

    vec3 toward_sun{-0.62f, 0.8f, 0.42f};
    float full_light_above = 0.62f; ///< N·L over which a colour shows as written.
    float shade_below = 0.12f;      ///< N·L under which it is in shade.
    float half_light = 0.93f;       ///< Multiplies colours between the two.
    vec3 shade{0.70f, 0.68f, 0.88f};
    float shadow_ceiling = 9; ///< Metres up to which surfaces are sure to receive shadows.
    /// Metres from the eye beyond which there are none. A close camera shortens it, as far as 28.
    float shadow_reach = 110;

    vec3 dot_shade{0.52f, 0.48f, 0.74f};
    float dot_cells = 120;    ///< To the picture's height.
    float dot_radius = 0.29f; ///< In cells.
    /// Metres from the eye at which dots on the ground have that size. With 0, that follows the
    /// camera.
    float dot_distance = 0;

    float grain = 0.015f; ///< The most by which dither brightens or darkens light.
    int levels = 26;      ///< Steps of brightness that posterising leaves.

    Snow snowfall;
    Rain rainfall;
    Water waves;
    Tape tape;
    Lamp lamp; ///< The flash takes its place.
    Flashbulb flashbulb;
    WetPaint wet_paint;
    BakedLight baked_light;
    Gradient gradient;
    Tank tank;
    Grass blades;

    EdgeInk edges;
    Sky sky;
    Haze air;
    Grade grade;

    /// From 0 to 1: how far each viewport, with the sprites over it, has faded to white.
    float whiteout = 0;
};

/// Sets what the built-in dusk look sets, and leaves the rest as it is.
void set_dusk(Look& look);

enum class Quality {
    low,    ///< The world is drawn smaller, with blob shadows.
    medium, ///< The whole look.
    high,   ///< Adds anti-aliasing and finer shadows.
};

} // namespace benday
