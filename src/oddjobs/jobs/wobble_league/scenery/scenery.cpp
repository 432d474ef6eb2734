#include "oddjobs/jobs/wobble_league/scenery/scenery.hpp"

#include "oddjobs/jobs/wobble_league/scenery/dressing.hpp"
#include "oddjobs/jobs/wobble_league/scenery/woods.hpp"

namespace oddjobs::wobble_league {
namespace {

constexpr int lightmap_texels_per_paint_texel = 5;

} // namespace

Scenery::Scenery(const Pitch& pitch) {
    constexpr std::array dressers{dress_junkyard, dress_aquarium, dress_tiny_town, dress_film_lot};
    Dressing dressing(pitch);
    dressers.at(static_cast<std::size_t>(pitch.arena))(dressing);
    ink_edges(dressing);
    bumper = dressing.bumper;
    seats = dressing.seats;
    distance = dressing.distance;
    gradient = dressing.gradient;
    probe = dressing.probe;

    for (std::size_t surface = 0; surface < pitch.surfaces.size(); ++surface) {
        surfaces.push_back(pitch.surfaces[surface]->with_details(*dressing.marks[surface].build()));
        fittings.push_back(dressing.fittings[surface].build());
    }
    for (const std::size_t surface : {Pitch::floor, Pitch::walls}) {
        const bool is_floor = surface == Pitch::floor;
        setting.add({.mesh = surfaces[surface],
                     .surface = is_floor ? benday::Surface::ground : benday::Surface::solid},
                    pitch.surfaces[surface]->atlas().magnified(lightmap_texels_per_paint_texel),
                    benday::MapKind::light);
    }
    setting.add_structure(*dressing.deck.build());
    setting.add_ground(*dressing.ground.build());
    // The ground is all at one height, so a gradient would only darken it.
    setting.things.back().has_gradient = false;
    setting.add(dressing);
    if (!dressing.far_trees.empty()) {
        constexpr float toy_size = 0.5f;
        for (benday::Grove& grove : plant_woods(dressing.far_trees, toy_size)) {
            setting.add(std::move(grove));
        }
    }
    constexpr float room_for_lamps = 0.45f;
    setting.order.sky *= room_for_lamps;
    setting.order.sun *= room_for_lamps;
    setting.order.occlusion_reach = 2.6f;
    setting.order.lamps = dressing.lamps;
    baked_light = {
        .sky = setting.order.sky, .half_below = 0.86f, .shade_below = 0.5f, .tint = 0.95f};
    unbaked = std::move(dressing.unbaked);
}

} // namespace oddjobs::wobble_league
