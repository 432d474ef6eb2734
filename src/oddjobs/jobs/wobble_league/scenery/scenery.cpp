#include "oddjobs/jobs/wobble_league/scenery/scenery.hpp"

#include "oddjobs/jobs/wobble_league/scenery/dressing.hpp"

namespace oddjobs::wobble_league {
namespace {

using benday::MapKind;
using benday::Surface;

constexpr int lightmap_texels_per_paint_texel = 5;
constexpr float ground_texels_per_metre = 6;
constexpr float structure_texels_per_metre = 5;
constexpr float prop_texels_per_metre = 8;

} // namespace

Scenery::Scenery(const Pitch& pitch, Sport sport) {
    constexpr std::array dressers{dress_junkyard, dress_aquarium, dress_tiny_town};
    Dressing dressing(pitch.plan, sport);
    dressers.at(static_cast<std::size_t>(pitch.arena))(dressing);
    dress_stadium(dressing);
    bumper = dressing.bumper;
    distance = dressing.distance;

    for (std::size_t surface = 0; surface < pitch.surfaces.size(); ++surface) {
        surfaces.push_back(pitch.surfaces[surface]->with_details(*dressing.marks[surface].build()));
        fittings.push_back(dressing.fittings[surface].build());
    }
    for (const std::size_t surface : {Pitch::floor, Pitch::walls}) {
        const benday::Atlas& atlas = pitch.surfaces[surface]->atlas();
        order.pieces.push_back({atlas.magnified(lightmap_texels_per_paint_texel)});
        const bool is_floor = surface == Pitch::floor;
        fixed.push_back({.mesh = surfaces[surface],
                         .surface = is_floor ? Surface::ground : Surface::solid,
                         .has_gradient = !is_floor});
    }

    const auto add = [&](MeshBuilder& mesh, Surface surface, MapKind kind, float texels_per_metre) {
        order.pieces.push_back({unwrap(*mesh.build(), {texels_per_metre}), kind});
        fixed.push_back(
            {.mesh = order.pieces.back().atlas.mesh, .surface = surface, .has_gradient = true});
    };
    add(dressing.ground, Surface::ground, MapKind::light, ground_texels_per_metre);
    for (auto& [square, mesh] : dressing.structures) {
        add(mesh, Surface::solid, MapKind::light, structure_texels_per_metre);
    }
    for (auto& [square, mesh] : dressing.props) {
        add(mesh, Surface::solid, MapKind::occlusion, prop_texels_per_metre);
    }
    for (const benday::BakeOrder::Piece& piece : order.pieces) {
        kinds.push_back(piece.kind);
    }
}

} // namespace oddjobs::wobble_league
