#pragma once

#include "benday/core/colour.hpp"
#include "benday/geometry/vectors.hpp"

#include <array>

namespace benday {

// The settings of the effects that a scene may ask for. Each costs nothing until it does.

/// It lies on whatever faces up, of the things that gather it.
struct Snow {
    float cover = 0; ///< From 0, none, to 1, deep.
    int flakes = 0;  ///< In the air over `weather_field`.
    Colour colour = rgb(0xf8fbff);
    Colour edge = rgb(0xa9b8e8); ///< The line round each patch.
    float patch_metres = 2.4f;
    float cleared_below = 0.09f; ///< The height under which traffic leaves only slush.
    float flake_radius = 0.11f;
    vec3 velocity{0.7f, -2, 0.2f};
};

struct Rain {
    int drops = 0;                   ///< Over `weather_field`.
    vec3 gloom{0.68f, 0.73f, 0.89f}; ///< Multiplies colours.
    float greying = 0.3f;            ///< The share of their saturation that colours lose.
    Colour colour = rgb(0xdcecff);
    vec3 velocity{5, -24, 1};
    float streak_metres = 1.3f;
    float ring_radius = 0.5f;
    float ring_height = 0.2f; ///< Drops land on this level, which should clear the ground.
};

/// Flakes and drops fill a square of this many metres about the camera's target.
constexpr float weather_field = 84;

/// For things whose surface is `Surface::water`. Their own colour is that of the shallows.
struct Water {
    vec3 deep{0.5f, 0.68f, 0.92f}; ///< Multiplies that colour where the bed is out of sight.
    float clear_metres = 1.1f;     ///< The depth that hides about two thirds of what lies beneath.
    float distortion = 0.03f;      ///< How far that is moved at most, in picture heights.
    float wave_metres = 2.2f;
    vec2 drift{0.5f, 0.2f}; ///< Metres a second.
    Colour foam = rgb(0xf4fcff);
    float foam_depth = 0.38f; ///< Metres of water under which it foams.
    float ripple = 0;         ///< The slope of the sines that cross it.
    float splash_seconds = 1.6f;
    float splash_reach = 3.2f; ///< Metres that a splash's rings travel.
    float mirroring = 0.33f;   ///< The share of its colour that is a probe's view.
};

/// For things whose surface is `Surface::glass`.
struct Tank {
    Colour fog = rgb(0x2f8fe0);
    float clear_metres = 4.5f; ///< The depth that hides about two thirds of what lies behind.
    float distortion = 0.011f; ///< In picture heights, for a pane that is seen edge on.
};

/// For `Scene::lawns`. Distances are from the eye.
struct Grass {
    float width = 0.2f;
    vec2 wind{0.45f, 0.15f}; ///< How far it leans a blade of one metre.
    float thins_from = 42;
    float gone_at = 75;
};

/// A video tape that is being wound back.
struct Tape {
    float strength = 0; ///< From 0, a clean picture, to 1.
    float wildness = 0; ///< From 0 to 1, as the picture tears apart.
    float wobble = 1;   ///< Scales all that shakes.
    float seconds = 0;  ///< Its own clock, since the scene's may be running backward.
};

/// A coloured light besides the sun. It casts no shadows.
struct Lamp {
    vec3 at{};
    float reach = 0;   ///< Metres. With 0 there is no lamp.
    vec3 light{1};     ///< Multiplies colours beside it.
    vec3 glare{};      ///< Is added to them.
    vec3 elsewhere{1}; ///< Multiplies colours out of its reach.
};

/// For `Thing::paint`.
struct WetPaint {
    std::array<Colour, 2> colours{rgb(0xff5a3c), rgb(0x2f9bff)};
    float blob_metres = 0.9f; ///< Of the noise that ruffles its edges and its surface.
    float raggedness = 0.5f;  ///< From 0, edges as the map has them, to 1.
    float sheen = 0.6f;       ///< How white its glints are.
};

/// How lightmaps and occlusion maps feed the bands. Their light is taken as a share of an open
/// plane's.
struct BakedLight {
    vec3 sky{0.76f, 0.8f, 0.9f}; ///< The one that the lightmaps were baked under.
    float half_below = 0.8f;     ///< Under this share, full light drops to the middle band.
    float shade_below = 0.42f;   ///< And under this, to shade.
    float tint = 0.65f;          ///< How far colours are also multiplied by it.
};

/// Multiplies colours by their height in the world.
struct Gradient {
    float low = 0;
    float high = 3;
    vec3 at_low{0.8f, 0.78f, 0.92f};
    vec3 at_high{1};
};

/// The light of `Look::flash`. Distances are in those from the camera to its target.
struct Flashbulb {
    float full_within = 0.9f;
    float reach = 1.65f;
    vec3 light{1.1f, 1.06f, 0.98f};
    vec3 glare{0.05f, 0.04f, 0.02f};
    vec3 room{0.2f, 0.19f, 0.3f}; ///< Multiplies the background, and colours out of its reach.
};

} // namespace benday
