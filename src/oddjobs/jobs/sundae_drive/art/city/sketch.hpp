#pragma once

#include "oddjobs/art/modelling.hpp"

/// A city at dusk. Its ink is drawn from depth, so `Finish::inked` here only casts a shadow.
namespace oddjobs::art::city {

using benday::on_ground;
using benday::raised;

constexpr Finish plain = Finish::plain;

constexpr Colour window_light = rgb(0xffe9a6);
constexpr Colour cream = rgb(0xfff3ea);
constexpr Colour wafer = rgb(0xf2b866);
constexpr Colour cherry = rgb(0xf2456b);
constexpr Colour twilight = rgb(0x54419c);

/// A model in the making, with a mesh for each way that its parts are drawn.
struct Sketch {
    struct [[nodiscard]] Scopes {
        MeshBuilder::Scope solid;
        MeshBuilder::Scope lit;
    };

    MeshBuilder solid;
    MeshBuilder lit;   ///< Windows, lamps and signs, which no shade dims.
    MeshBuilder rotor; ///< Turns about its own z axis, at `axle`.
    vec3 axle{};
    float eaves = 0; ///< The height to which a house's walls hide what is behind them.

    /// Places what follows in both `solid` and `lit`.
    Scopes place(const Placement& placement) {
        return {solid.place(placement), lit.place(placement)};
    }
};

/// Toward the violet of the evening's shadows.
inline Colour dusky(Colour colour, float share = 0.2f) {
    return mix(colour, twilight, share);
}

} // namespace oddjobs::art::city
