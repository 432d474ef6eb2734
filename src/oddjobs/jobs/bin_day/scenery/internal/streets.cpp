#include "oddjobs/jobs/bin_day/scenery/internal/streets.hpp"

#include "oddjobs/art/cars.hpp"
#include "oddjobs/art/props.hpp"
#include "oddjobs/jobs/bin_day/scenery/internal/road_markings.hpp"
#include "oddjobs/jobs/bin_day/scenery/internal/road_surface.hpp"

namespace oddjobs::bin_day {
namespace {

const art::Prop& prop_for(Furniture kind) {
    switch (kind) {
    case Furniture::lamp:
        return art::props::lamp;
    case Furniture::hydrant:
        return art::props::hydrant;
    case Furniture::postbox:
        return art::props::postbox;
    case Furniture::bench:
        return art::props::bench;
    case Furniture::sign:
        return art::props::sign;
    case Furniture::tree:
        break;
    }
    return art::props::street_tree;
}

constexpr float pole_height = 6.6f;
constexpr float pole_x = half_tile - 0.25f;

/// A point on a string of bunting that sags between the poles.
vec3 on_string(float x, float z) {
    const float out = x / pole_x;
    return {x, pole_height - 1.3f + out * out, z * (1 - out * out)};
}

void add_bunting(MeshBuilder& mesh, float z) {
    constexpr int flags = 14;
    constexpr float half = pole_x / flags;
    std::size_t flag = 0;
    for (const float x : art::spread(flags, 2 * pole_x)) {
        mesh.rod({.from = on_string(x - half, z),
                  .to = on_string(x + half, z),
                  .radius = 0.04f,
                  .colour = palette::ink,
                  .finish = benday::Finish::plain,
                  .sides = 3});
        // The wind lifts the flags, so that they show from above whichever way the street runs.
        const auto blown = mesh.place({.at = on_string(x, z), .pitch = -50 * glm::sign(z)});
        mesh.prism({.outline = {{-0.42f, 0}, {0.42f, 0}, {0, -1}},
                    .depth = 0.04f,
                    .colour = palette::seats.at(flag++ % palette::seats.size())});
    }
}

void add_banner_pole(MeshBuilder& mesh) {
    constexpr int bands = 6;
    constexpr float band_height = pole_height / bands;
    for (int band = 0; band < bands; ++band) {
        mesh.rod({.from = {pole_x, band * band_height, 0},
                  .to = {pole_x, (band + 1) * band_height, 0},
                  .radius = 0.2f,
                  .colour = band % 2 == 0 ? palette::red : palette::white});
    }
    mesh.ball({.at = {pole_x, pole_height + 0.3f, 0},
               .radii = vec3{0.45f},
               .colour = palette::yellow,
               .sides = 8});
}

/// Spans a street that runs along z.
void add_banner(MeshBuilder& mesh) {
    for (const float side : art::both_sides) {
        const auto mirrored = art::on_side(mesh, side);
        add_banner_pole(mesh);
        add_bunting(mesh, 0.7f * side);
    }
}

} // namespace

std::vector<Thing> build_street(const Site& site) {
    std::vector<Thing> things;
    MeshBuilder mesh;
    const auto finish = [&](const Placement& placement, Surface surface) {
        things.push_back(
            {.mesh = mesh.build(), .transform = placement.matrix(), .surface = surface});
    };

    const vec3 centre = raised(site.town.roads.centre(site.tile));
    add_road_surface(mesh, site);
    add_road_markings(mesh, site);
    finish({.at = centre}, Surface::ground);

    const Plot& plot = site.town.plot(site.tile);
    for (const Fixture& fixture : plot.fixtures) {
        prop_for(fixture.kind).add(mesh, site.random);
        finish({.at = raised(fixture.position, kerb_height), .yaw = yaw_of(fixture.facing)},
               Surface::solid);
    }
    for (const Footprint& car : plot.cars) {
        art::add_car(mesh, site.random);
        finish({.at = raised(car.centre), .yaw = benday::yaw_toward(car.forward)}, Surface::solid);
    }
    if (site.tile == site.landmarks.goal) {
        const Heading along = site.has_street_to(Heading::south) ? Heading::south : Heading::east;
        add_banner(mesh);
        finish({.at = centre, .yaw = yaw_of(along)}, Surface::solid);
    }
    return things;
}

} // namespace oddjobs::bin_day
