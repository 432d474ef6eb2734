#include "oddjobs/jobs/bin_day/scenery/internal/lanes.hpp"

#include "oddjobs/jobs/bin_day/art/carts.hpp"
#include "oddjobs/jobs/bin_day/art/timber_frame.hpp"
#include "oddjobs/jobs/bin_day/art/village.hpp"
#include "oddjobs/jobs/bin_day/scenery/internal/bridge.hpp"
#include "oddjobs/jobs/bin_day/scenery/internal/lane_surface.hpp"
#include "oddjobs/jobs/bin_day/scenery/internal/riverside.hpp"

namespace oddjobs::bin_day {
namespace {

namespace village = art::village;
using art::material::dyes;

const art::Prop& village_prop_for(Furniture kind) {
    switch (kind) {
    case Furniture::lamp:
        return village::torch;
    case Furniture::hydrant:
        return village::well;
    case Furniture::postbox:
        return village::wayside_cross;
    case Furniture::bench:
        return village::log_bench;
    case Furniture::sign:
        return village::fingerpost;
    case Furniture::tree:
        break;
    }
    return art::props::street_tree;
}

/// A herald's cloth, laid across a lane that runs along z.
void add_finish_cloth(MeshBuilder& mesh) {
    constexpr vec2 half{road_half_width, 1.5f};
    constexpr int lozenges = 5;
    constexpr float reach = half.x / lozenges - 0.05f;
    mesh.patch(rectangle_points(-half, half), 5 * art::coat, palette::paper);
    mesh.patch(rectangle_points(0.2f - half, half - 0.2f), 6 * art::coat, dyes[0]);
    for (const float x : art::spread(lozenges, 2 * half.x - 0.5f)) {
        mesh.patch({{x - reach, 0}, {x, 1.2f}, {x + reach, 0}, {x, -1.2f}}, 7 * art::coat,
                   palette::yellow);
    }
}

/// Two turrets and a beam hung with banners, over a lane that runs along z.
void add_finish_gate(MeshBuilder& mesh) {
    constexpr float height = 6.2f;
    constexpr float turret_x = half_tile + 0.6f;
    for (const float side : art::both_sides) {
        const auto placed = mesh.place({.at = {turret_x * side, 0, 0}});
        // Its footings reach the bed, since the finish may be on a bridge.
        art::add_stone_storey(
            mesh, {.size = vec2{1.6f}, .floor = -river_depth, .height = river_depth + height});
        art::add_cone_roof(mesh, {0, height, 0}, {1.45f, 2.2f}, dyes[0]);
        art::add_pennant(mesh, {0, height + 2, 0}, 1.4f, palette::yellow);
    }
    mesh.rod({.from = {-turret_x, height - 0.4f, 0},
              .to = {turret_x, height - 0.4f, 0},
              .radius = 0.12f,
              .colour = art::material::oak});
    std::size_t banner = 0;
    for (const float x : art::spread(9, tile_size - 1)) {
        // The wind lifts them, so that they show from above whichever way the lane runs.
        const auto blown = mesh.place({.at = {x, height - 0.4f, 0}, .pitch = -76});
        mesh.prism({.outline = {{-0.5f, 0}, {0.5f, 0}, {0.5f, -0.9f}, {0, -1.4f}, {-0.5f, -0.9f}},
                    .depth = 0.04f,
                    .colour = dyes.at(banner++ % dyes.size())});
        art::add_disc(mesh, {0, -0.65f, 0.02f + art::coat}, {0.28f, 0.4f}, palette::yellow, 4);
    }
}

} // namespace

std::vector<Thing> build_lane(const Site& site) {
    std::vector<Thing> things;
    MeshBuilder mesh;
    const auto finish = [&](const Placement& placement, Surface surface) {
        things.push_back(
            {.mesh = mesh.build(), .transform = placement.matrix(), .surface = surface});
    };

    const Plot& plot = site.town.plot(site.tile);
    const vec3 centre = raised(site.town.roads.centre(site.tile));
    const Placement along_lane{
        .at = centre,
        .yaw = yaw_of(site.has_street_to(Heading::south) ? Heading::south : Heading::east)};
    if (plot.has_river()) {
        add_bridge_deck(mesh, site.random);
        finish(along_lane, Surface::ground);
    } else {
        add_lane_surface(mesh, site);
        finish({.at = centre}, Surface::ground);
    }
    for (const Heading side : plot.river_sides) {
        add_bridge_side(mesh);
        finish({.at = centre, .yaw = yaw_of(side)}, Surface::solid);
    }

    for (const Fixture& fixture : plot.fixtures) {
        // Only a bench turns to the lane. The rest would be edge-on to the camera half of the time.
        const Heading facing = fixture.kind == Furniture::bench ? fixture.facing : Heading::south;
        village_prop_for(fixture.kind).add(mesh, site.random);
        finish({.at = raised(fixture.position), .yaw = yaw_of(facing)}, Surface::solid);
    }
    for (const Footprint& cart : plot.cars) {
        art::add_cart(mesh, site.random);
        finish({.at = raised(cart.centre), .yaw = benday::yaw_toward(cart.forward)},
               Surface::solid);
    }
    if (site.tile == site.landmarks.goal) {
        add_finish_cloth(mesh);
        finish(along_lane, Surface::ground);
        add_finish_gate(mesh);
        finish(along_lane, Surface::solid);
    }
    return things;
}

} // namespace oddjobs::bin_day
