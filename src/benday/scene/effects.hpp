#pragma once

#include "benday/core/colour.hpp"
#include "benday/geometry/vectors.hpp"

#include <array>

namespace benday {

// The settings of the effects that a scene may use. An effect costs nothing in a scene that does
// not use it.

/// Snow lies on the upward faces of things with `Thing::gathers_snow`, and falls as flakes.
/// Where such a thing's vertices have an alpha under 1, it lies where that is over a half, as above
/// a roof's eaves. Deep snow also lights their `night_glow`.
struct Snow {
    float cover = 0; ///< From 0, for none, to 1, for deep snow.
    int flakes = 0;  ///< The number of flakes in the air over `weather_field`.
    Colour colour = rgb(0xf8fbff);
    Colour edge = rgb(0xa9b8e8); ///< The colour of the line round it, and of its hollows.
    float patch_metres = 2.4f;   ///< The scale of its drifts, and of the waves in its edge.
    float cleared_below = 0.09f; ///< Lower ground is a wet road, and just above it is trodden.
    float flake_radius = 0.11f;
    vec3 velocity{0.7f, -2, 0.2f};
};

struct Rain {
    int drops = 0;                   ///< The number of drops over `weather_field`.
    vec3 gloom{0.68f, 0.73f, 0.89f}; ///< Multiplies the scene's colours.
    float greying = 0.3f;            ///< The fraction of their saturation that colours lose.
    Colour colour = rgb(0xdcecff);
    vec3 velocity{5, -24, 1};
    float streak_metres = 1.3f;
    float ring_radius = 0.5f;
    float ring_height = 0.2f; ///< The height at which drops land. Keep it just above the ground.
};

/// Flakes and drops fill a square of this many metres a side, centred on the camera's target.
constexpr float weather_field = 84;

/// For things whose surface is `Surface::water`. The mesh's own colour is that of shallow water.
struct Water {
    vec3 deep{0.5f, 0.68f, 0.92f}; ///< Multiplies the mesh's colour where the water is deep.
    float clear_metres = 1.1f;     ///< The depth at which fog hides about two thirds of the bed.
    float distortion = 0.03f;      ///< The largest refraction offset, in picture heights.
    float wave_metres = 2.2f;
    vec2 drift{0.5f, 0.2f}; ///< Metres a second.
    Colour foam = rgb(0xf4fcff);
    float foam_depth = 0.38f; ///< Water shallower than this many metres foams.
    float ripple = 0;         ///< The slope of the sine waves on the surface.
    float splash_seconds = 1.6f;
    float splash_reach = 3.2f; ///< Metres that a splash's rings travel.
    float mirroring = 0.33f;   ///< The strength of a `Probe`'s reflection, from 0 to 1.
};

/// For things whose surface is `Surface::glass`.
struct Tank {
    Colour fog = rgb(0x2f8fe0);
    float clear_metres = 4.5f; ///< The depth at which fog hides about two thirds of the view.
    float distortion = 0.011f; ///< The refraction offset at a grazing angle, in picture heights.
};

/// For `Scene::lawns`. Distances are from the eye.
struct Grass {
    float width = 0.2f;
    vec2 wind{0.45f, 0.15f}; ///< How far the wind leans a blade one metre tall.
    float thins_from = 42;
    float gone_at = 75;
};

/// A screen effect: a video tape that is being rewound.
struct Tape {
    float strength = 0; ///< From 0, for a clean picture, to 1.
    float wildness = 0; ///< How much the picture tears, from 0 to 1.
    float wobble = 1;   ///< Scales the picture's shaking.
    float seconds = 0;  ///< The effect's own clock, since the scene's may be running backward.
};

/// A coloured point light, besides the sun. It casts no shadows.
struct Lamp {
    vec3 at{};
    float reach = 0;   ///< The light's range in metres. With 0 there is no lamp.
    vec3 light{1};     ///< Multiplies colours near the lamp.
    vec3 glare{};      ///< Added to colours near the lamp.
    vec3 elsewhere{1}; ///< Multiplies colours out of the lamp's range.
};

/// Turns a look from day to night. Changing `amount` from frame to frame costs nothing.
struct Nightfall {
    float amount = 0;                    ///< From 0, for day, to 1.
    vec3 moonlight{0.33f, 0.37f, 0.66f}; ///< Multiplies colours, but for what glows.
    Colour horizon = rgb(0x4a3f8c);      ///< The sky's colours at night.
    Colour zenith = rgb(0x17153d);
    Colour cloud = rgb(0x5a5aa0);
};

/// A band of light along the edge of things with `Thing::has_rim`, on the side away from the sun.
struct Rim {
    Colour colour{255, 244, 220, 140}; ///< Mixed into the thing's colours by its alpha.
    float width = 0.38f;               ///< From 0, for none, to 1.
};

/// For `Thing::paint`.
struct WetPaint {
    std::array<Colour, 2> colours{rgb(0xff5a3c), rgb(0x2f9bff)};
    float blob_metres = 0.9f; ///< The scale of the noise on the paint's edges and surface.
    float raggedness = 0.5f;  ///< How much noise shifts the edges, from 0 to 1.
    float sheen = 0.6f;       ///< How white the highlights are.
};

/// How lightmaps and occlusion maps pick the cel-shading bands. Their light is measured as a
/// fraction of that on an unoccluded plane.
struct BakedLight {
    vec3 sky{0.76f, 0.8f, 0.9f}; ///< The `BakeOrder::sky` that the lightmaps were baked with.
    float half_below = 0.8f;     ///< Under this fraction, full light drops to the middle band.
    float shade_below = 0.42f;   ///< Under this fraction, a surface is in shade.
    float tint = 0.65f;          ///< How strongly the baked light also multiplies colours.
};

/// A tint that multiplies colours, and varies with height in the world.
struct Gradient {
    float low = 0;
    float high = 3;
    vec3 at_low{0.8f, 0.78f, 0.92f};
    vec3 at_high{1};
};

/// The light of `Look::flash`. Distances are multiples of that from the camera to its target.
struct Flashbulb {
    float full_within = 0.9f;
    float reach = 1.65f;
    vec3 light{1.1f, 1.06f, 0.98f};
    vec3 glare{0.05f, 0.04f, 0.02f};
    vec3 room{0.2f, 0.19f, 0.3f}; ///< Multiplies the background, and colours out of range.
};

} // namespace benday
