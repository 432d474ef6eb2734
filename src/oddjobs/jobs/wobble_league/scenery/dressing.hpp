#pragma once

#include "oddjobs/jobs/wobble_league/scenery/plot.hpp"

namespace oddjobs::wobble_league {

/// The ground round the pitch lies just under it.
constexpr float ground_level = -0.04f;

/// The aquarium's great tank stands behind the pitch. Its pane lies at this z, over a sill.
constexpr float tank_front = -9.9f;
constexpr float tank_sill = 0.9f;
constexpr vec3 tank_size{17, 7.5f, 8.5f};

/// All that an arena looks like beyond its plan, while it is being modelled.
class Dressing : public Plot {
public:
    Dressing(const Plan& of, Sport played);

    void lay_ground(Colour colour);

    /// A patch of it. Each lies over those before it.
    void lay(const std::vector<vec2>& corners, Colour colour);

    const Plan& plan;
    Sport sport; ///< It must change nothing that is baked.
    Colour stands = rgb(0x2a9d8f);
    Colour floor;    ///< As it shows.
    Colour distance; ///< Of the ground, for what lies beyond it.
    MeshBuilder ground;
    std::vector<vec3> far_trees;        ///< Their roots.
    std::vector<benday::Thing> unbaked; ///< Water, glass, and what lies in them.

    /// For each of the pitch's surfaces: flat details that lie under its paint, and solid ones that
    /// go along with it.
    std::vector<MeshBuilder> marks;
    std::vector<MeshBuilder> fittings;

    MeshRef bumper; ///< One metre in radius, about its middle.

private:
    int patches_ = 0;
};

/// Covers the floor in stripes of a colour. For Paint Ball it is left pale.
void lay_floor(Dressing& dressing, Colour for_soccer, Colour for_sumo);

// One for each arena, and one for what they all have: lines, goals and stands.
void dress_junkyard(Dressing& dressing);
void dress_aquarium(Dressing& dressing);
void dress_tiny_town(Dressing& dressing);
void dress_stadium(Dressing& dressing);

// Parts of the aquarium.
void build_great_tank(Dressing& dressing);
void build_pools(Dressing& dressing);

/// Places what follows on the face of a stretch of the wall, with x along it from its middle.
struct WallFace {
    Placement placement;
    float length = 0;
    float height = 0;
};

/// The inner faces, and the outer one at the front.
std::vector<WallFace> wall_faces();

/// Where the crowd stands.
std::vector<vec3> places_in_stands(const Plan& plan);

} // namespace oddjobs::wobble_league
