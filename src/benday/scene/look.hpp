#pragma once

#include "benday/scene/dusk.hpp"
#include "benday/scene/effects.hpp"

namespace benday {

/// How a scene is lit and shaded. The defaults are the comic look.
struct Look {
    /// Switches for the parts of the look.
    bool halftone = true;
    bool dither = true;
    bool posterize = true;
    bool outline = true;
    bool see_through = true;

    /// Switches for effects that show only in a scene that uses them.
    bool snow = true;
    bool rain = true;
    bool water = true; ///< If false, water is drawn as ground.
    bool rewind = true;
    bool portal = true;
    bool maps = true;
    bool edge_ink = true;
    bool painted_sky = true; ///< If false, the clouds are left smooth, with no brush strokes.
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
    bool billboards = true; ///< If false, a `Grove` draws its meshes.
    bool limbs = true;      ///< If false, views should draw limbs straight instead of bending them.

    /// Light comes from a flash at the camera, and fades with distance into a dim room.
    bool flash = false;

    Colour ink = rgb(0x221a35);
    float ink_width = 1.6f; ///< In pixels of a picture 720 high. It scales with the picture.

    vec3 toward_sun{-0.62f, 0.8f, 0.42f};
    float full_light_above = 0.62f; ///< N·L over which a surface is fully lit.
    float shade_below = 0.12f;      ///< N·L under which a surface is in shade.
    float half_light = 0.93f;       ///< Multiplies colours in the band between those two.
    vec3 shade{0.70f, 0.68f, 0.88f};
    float shadow_ceiling = 9; ///< The height up to which surfaces are sure to receive shadows.
    /// The shadow distance, in metres from the eye. A close camera shortens it, to no less than 28.
    /// With 0 there are only blob shadows.
    float shadow_reach = 110;

    vec3 dot_shade{0.52f, 0.48f, 0.74f};
    float dot_cells = 120;    ///< The number of halftone cells in the picture's height.
    float dot_radius = 0.29f; ///< In cells.
    /// Metres from the eye at which dots on the ground have their nominal size. With 0, the
    /// distance follows the camera's.
    float dot_distance = 0;

    float grain = 0.015f; ///< The most by which dither brightens or darkens light.
    int levels = 26;      ///< The number of brightness levels that posterising leaves.

    Snow snowfall;
    Rain rainfall;
    Water waves;
    Tape tape;
    Lamp lamp; ///< Ignored while `flash` is on.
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

    bool night = true;     ///< Switches `nightfall`.
    bool lights = true;    ///< Switches `Scene::lights`.
    bool rim_light = true; ///< Switches `rim`.
    Nightfall nightfall;
    Rim rim;

    /// For a camera that sees the horizon: the shadow map is a disc of the ground ahead, at whose
    /// rim shadows fade out. Otherwise it is fitted to all that the camera sees.
    bool shadows_look_ahead = false;
};

/// Sets the values that the built-in dusk look names, and leaves the others as they are.
void set_dusk(Look& look);

enum class Quality {
    low,    ///< The world has a lower resolution, and blob shadows.
    medium, ///< Full resolution, with shadow maps.
    high,   ///< Adds anti-aliasing and finer shadows.
};

} // namespace benday
