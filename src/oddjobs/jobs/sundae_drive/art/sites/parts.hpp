#pragma once

#include "oddjobs/jobs/sundae_drive/art/city/style.hpp"

#include <optional>

/// What the models of the open places share. Only the parts that say so cast a shadow.
namespace oddjobs::art::city {

/// Colours that stay the same in every style.
namespace hue {
constexpr Colour timber = rgb(0xeaae82);
constexpr Colour trunk = rgb(0x8f5a66);
constexpr Colour marble = rgb(0xeee0f7);
constexpr Colour granite = rgb(0xb3a6dc);
constexpr Colour tin = rgb(0xc6cdf0);
constexpr Colour brass = rgb(0xffd66b);
constexpr Colour water = rgb(0x6fd0f2);
constexpr Colour spray = rgb(0xd6f6ff);
constexpr Colour leaf = rgb(0x4fbf8f);
constexpr Colour coral = rgb(0xf7657a);
constexpr Colour strawberry = rgb(0xff9cc6);
constexpr Colour mint = rgb(0x86ebc8);
constexpr Colour lemon = rgb(0xffe066);
constexpr Colour orange = rgb(0xffa04f);
constexpr Colour blue = rgb(0x5fa8ff);
constexpr Colour violet = rgb(0xb585ff);

inline constexpr std::array rainbow{coral, orange, lemon, mint, blue, violet};
} // namespace hue

/// The height to which bases reach down, so that none floats on a slope.
constexpr float buried = -0.4f;

/// The colours of the rainbow in turn, for any `index` from 0 up.
Colour rainbow_at(int index);

/// A box that stands on `at` and has no underside.
void add_block(MeshBuilder& mesh, vec3 at, vec3 size, Colour colour);

/// A block about the origin, from under the ground up to `top`.
void add_footing(MeshBuilder& mesh, vec2 size, float top, Colour colour);

/// A rod with three sides and open ends.
void add_stick(MeshBuilder& mesh, vec3 from, vec3 to, float radius, Colour colour);

/// A convex polygon that shows from both sides.
void add_sheet(MeshBuilder& mesh, std::vector<vec3> corners, Colour colour);

/// A flat cord that shows from both sides, and is `2 * aside` wide.
void add_cord(MeshBuilder& mesh, vec3 from, vec3 to, vec3 aside, Colour colour);

/// A ball of eight triangles.
void add_bauble(MeshBuilder& mesh, vec3 at, float radius, Colour colour);

/// A panel with a round top, which faces +z.
void add_archway(MeshBuilder& mesh, vec3 foot, vec2 size, Colour colour);

/// A lit window with a round top, a frame and glazing bars, on a wall that faces +z.
void add_arched_window(Sketch& sketch, vec3 foot, vec2 size, Colour trim);

/// A profile of (radius, height) points, spun into facets of which one faces +z. Its ends are
/// open, and it faces outward where the profile rises.
struct Gores {
    vec3 at{};
    std::vector<vec2> profile;
    Colour colour;
    std::optional<Colour> stripe; ///< For every other facet.
    int sides = 8;
};

void add_gores(MeshBuilder& mesh, const Gores& gores);

/// A lit glass under a cap, two thirds as wide as it is high.
void add_lantern(Sketch& sketch, vec3 foot, float height, Colour cap);

/// A pole with a flag that flies toward +x.
void add_pennant(MeshBuilder& mesh, vec3 foot, float height, Colour colour);

/// A lit dial on a wall that faces +z.
void add_clock(Sketch& sketch, vec3 centre, float radius, Colour rim);

/// A round lit sign that shows a cone and faces +z.
void add_cone_roundel(Sketch& sketch, vec3 centre, float radius);

/// A string between two points, hung with `GarlandForm::bulbs` or else with bunting.
struct Swag {
    vec3 from{};
    vec3 to{};
    float sag = 0.5f;
    int links = 6;
    GarlandForm form = GarlandForm::bunting;
};

void add_swag(Sketch& sketch, const Swag& swag);

/// A faceted rock that fills about `size` above `at`, and casts a shadow.
void add_crag(MeshBuilder& mesh, vec3 at, vec3 size, int sides, Random& random);

/// A roof whose ridge runs along z, over walls whose top is about `at`. It casts a shadow.
struct Pitched {
    vec3 at{};
    vec3 size{1}; ///< The walls' width and depth, and the roof's rise.
    float overhang = 0.3f;
    Colour wall;
    Colour roof;
};

void add_pitched(MeshBuilder& mesh, const Pitched& pitched);

/// Striped cloth that slopes down toward +z from `top`, and ends in scallops.
struct Canopy {
    vec3 top{};
    vec3 size{1}; ///< Its width, its drop and its reach.
    int stripes = 7;
    Colour colour;
};

void add_canopy(MeshBuilder& mesh, const Canopy& canopy);

} // namespace oddjobs::art::city
