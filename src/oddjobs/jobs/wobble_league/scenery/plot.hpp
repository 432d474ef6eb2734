#pragma once

#include "oddjobs/art/props.hpp"
#include "oddjobs/jobs/wobble_league/pitch/plan.hpp"

#include <functional>
#include <map>

namespace oddjobs::wobble_league {

using art::Finish;
using art::MeshBuilder;
using art::MeshRef;
using art::Placement;
using art::rgb;
namespace material = art::material;

/// Ground on which things are being stood.
class Plot {
public:
    /// Meshes by the square of the ground that they stand in, so that each can be culled.
    using Squares = std::map<std::pair<int, int>, MeshBuilder>;
    using Add = std::function<void(MeshBuilder& mesh, benday::Random& random)>;
    using Height = std::function<float(vec2 place)>;

    explicit Plot(Height height);

    /// For large things, which get a lightmap, and for small ones, which get ambient occlusion.
    MeshBuilder& structures_at(vec2 place);
    MeshBuilder& props_at(vec2 place);

    void put_structure(const Add& add, vec2 place, float yaw = 0, float scale = 1);
    void put_prop(const Add& add, vec2 place, float yaw = 0, float scale = 1);

    benday::Random random{"wobble-league", "dressing"};
    Squares structures;
    Squares props;

private:
    void put(MeshBuilder& mesh, const Add& add, vec2 place, float yaw, float scale);

    Height height_;
};

} // namespace oddjobs::wobble_league
