#pragma once

#include "benday/core/random.hpp"
#include "benday/geometry/mesh_builder.hpp"
#include "benday/scene/scene.hpp"
#include "oddjobs/art/materials.hpp"

#include <array>
#include <functional>

/// Models face +z and stand on y = 0, so their left is +x. Lengths are metres and angles degrees.
namespace oddjobs::art {

using benday::Colour;
using benday::Finish;
using benday::mat4;
using benday::MeshBuilder;
using benday::MeshRef;
using benday::Placement;
using benday::Random;
using benday::rgb;
using benday::Scene;
using benday::Thing;
using benday::vec2;
using benday::vec3;

/// The signs of x, for parts that come in pairs.
inline constexpr std::array both_sides{-1.0f, 1.0f};

/// The yaws that face the front, the left, the back and the right.
inline constexpr std::array quarter_turns{0.0f, 90.0f, 180.0f, 270.0f};

/// How far a flat detail stands off the surface under it.
constexpr float coat = 0.012f;

/// Shades lean to violet, never to grey.
Colour darker(Colour colour, float share = 0.2f);
Colour lighter(Colour colour, float share = 0.25f);

/// A sine wave that repeats with each whole number of `cycles`.
float wave(float cycles);

/// The middles of `count` equal parts of a length that is centred on 0.
std::vector<float> spread(int count, float length);

/// So many places, picked at random, within `reach` of the origin in x and z.
std::vector<vec2> sprinkle(int count, vec2 reach, Random& random);

/// Mirrors the shapes that follow if `side` is -1.
MeshBuilder::Scope on_side(MeshBuilder& mesh, float side);

/// A convex side view, as (z, y) points, made `width` wide about `x`.
struct Profile {
    float x = 0;
    float width = 1;
    std::vector<vec2> outline;
    Colour colour;
};

void add_profile(MeshBuilder& mesh, const Profile& profile);

/// A plain upright ellipse that faces +z.
void add_disc(MeshBuilder& mesh, vec3 centre, vec2 radii, Colour colour, int sides = 8);

/// A panel with an ink line round it.
void add_inked_panel(MeshBuilder& mesh, vec3 centre, vec2 size, Colour colour);

/// A plain stripe that faces up.
void add_stripe(MeshBuilder& mesh, vec2 from, vec2 to, float width, float height, Colour colour);

/// A plain line between two (x, y) points on a wall that faces +z and lies at `z`.
void add_stroke(MeshBuilder& mesh, vec2 from, vec2 to, float width, float z, Colour colour);

/// Adds what `add_roof` builds, and marks it so that snow caps its top and leaves its eaves bare.
void add_with_bare_eaves(MeshBuilder& mesh, const std::function<void(MeshBuilder&)>& add_roof);

/// Adds one part of a jointed model, with the surface, flash and silhouette of `style`.
void add_part(Scene& scene, const MeshRef& mesh, const mat4& transform, const Thing& style = {});

/// Gives a rim light to the scene's things from `first` on, which are a character's parts.
void light_rims(Scene& scene, std::size_t first);

} // namespace oddjobs::art
