#pragma once

#include "oddjobs/art/props.hpp"
#include "oddjobs/jobs/wobble_league/pitch/plan.hpp"

#include <map>

namespace oddjobs::wobble_league {

using art::Finish;
using art::MeshBuilder;
using art::MeshRef;
using art::Placement;
using art::rgb;
namespace material = art::material;

/// The ground round the pitch lies just under it.
constexpr float ground_level = -0.04f;

/// All that an arena looks like beyond its plan, while it is being modelled.
class Dressing {
public:
    /// Meshes by the square of the ground that they stand in, so that each can be culled.
    using Squares = std::map<std::pair<int, int>, MeshBuilder>;

    Dressing(const Plan& of, Sport played);

    /// For large things, which get a lightmap, and for small ones, which get ambient occlusion.
    MeshBuilder& structures_at(vec2 place);
    MeshBuilder& props_at(vec2 place);

    using Add = void (*)(MeshBuilder& mesh, benday::Random& random);
    void put_structure(Add add, vec2 place, float yaw = 0, float scale = 1);
    void put_prop(Add add, vec2 place, float yaw = 0, float scale = 1);

    void lay_ground(Colour colour);

    /// A patch of it. Each lies over those before it.
    void lay(const std::vector<vec2>& corners, Colour colour);

    const Plan& plan;
    Sport sport; ///< It must change nothing that is baked.
    benday::Random random;
    Colour stands = rgb(0x2a9d8f);
    Colour floor;    ///< As it shows.
    Colour distance; ///< Of the ground, for what lies beyond it.
    MeshBuilder ground;
    Squares structures;
    Squares props;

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

/// Places what follows on the face of a stretch of the wall, with x along it from its middle.
struct WallFace {
    Placement placement;
    float length = 0;
    float height = 0;
};

/// The inner faces, and the outer one at the front.
std::vector<WallFace> wall_faces();

/// Where the crowd stands.
std::vector<vec3> places_in_stands();

} // namespace oddjobs::wobble_league
