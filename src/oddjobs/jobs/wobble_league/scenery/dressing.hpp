#pragma once

#include "benday/bake/bake.hpp"
#include "benday/scene/scene.hpp"
#include "oddjobs/jobs/wobble_league/pitch/pitch.hpp"
#include "oddjobs/jobs/wobble_league/scenery/plot.hpp"

#include <vector>

namespace oddjobs::wobble_league {

/// The aquarium's great tank stands behind the pitch. Its pane lies at this z, over a sill.
constexpr float tank_front = -11.4f;
constexpr float tank_sill = 0.4f;
constexpr vec3 tank_size{19, 8, 8.5f};

/// All that an arena looks like beyond its plan, while it is being modelled.
class Dressing : public Plot {
public:
    explicit Dressing(const Pitch& pitch);

    /// Lays the ground at a height, on which things then stand. Ground that is nearly level
    /// with the pitch leaves a hole for it.
    void lay_ground(Colour colour, float height);
    /// A patch of it. Each lies over those before it.
    void lay(const std::vector<vec2>& corners, Colour colour);
    /// Marks a convex patch on the floor, under any paint, and only where there is floor.
    void mark_floor(const std::vector<vec2>& corners, Colour colour, int layer = 0);

    const Plan& plan;
    float level = 0; ///< Of the ground.
    Colour distance; ///< Of the ground, for what lies beyond it.
    benday::Gradient gradient;
    std::optional<benday::Probe> probe;
    std::vector<benday::BakeOrder::Lamp> lamps;
    MeshBuilder ground;
    MeshBuilder deck;                   ///< What is fixed to the pitch, and takes no paint.
    std::vector<vec3> seats;            ///< The crowd's.
    std::vector<vec3> far_trees;        ///< Their roots.
    std::vector<benday::Thing> unbaked; ///< Water, glass, and what lies in them.
    /// For each of the pitch's surfaces: flat details that lie under its paint, and solid ones that
    /// go along with it.
    std::vector<MeshBuilder> marks;
    std::vector<MeshBuilder> fittings;
    MeshRef bumper; ///< One metre in radius, about its middle.

private:
    std::vector<std::vector<vec2>> tiles_;
    int patches_ = 0;
};

// One for each arena.
void dress_junkyard(Dressing& dressing);
void dress_aquarium(Dressing& dressing);
void dress_tiny_town(Dressing& dressing);
void dress_film_lot(Dressing& dressing);
/// A part of the aquarium.
void build_great_tank(Dressing& dressing);

// What they all have, in stadium.cpp.

/// An upright face. Its placement puts what follows on it, with x along it from its middle.
struct WallFace {
    Placement placement;
    float length = 0;
    float height = 0;
};

/// The inner faces of the walls.
std::vector<WallFace> wall_faces(const Plan& plan);
/// Adds the sides of the floor, round its outline and its openings, down to a height. Returns them.
std::vector<WallFace> add_skirts(Dressing& dressing, Colour colour, float bottom);
/// Draws a line along each drop and each crease of a block, which one coat of paint would hide.
void ink_edges(Dressing& dressing);

struct Stand {
    vec3 at{}; ///< The middle of its front, at the height of its lowest seats.
    float width = 15;
    Colour colour;
};

void add_stand(Dressing& dressing, const Stand& stand);

} // namespace oddjobs::wobble_league
