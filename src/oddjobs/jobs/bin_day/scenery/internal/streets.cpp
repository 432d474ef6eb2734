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

/// A point on a string that sags between the poles.
vec3 on_string(float x) {
    constexpr float sag = 1.1f;
    const float out = x / pole_x;
    return {x, pole_height - 0.2f - sag * (1 - out * out), 0};
}

void add_bunting(MeshBuilder& mesh) {
    constexpr int flags = 14;
    constexpr float half = pole_x / flags;
    std::size_t flag = 0;
    for (const float x : art::spread(flags, 2 * pole_x)) {
        mesh.rod({.from = on_string(x - half),
                  .to = on_string(x + half),
                  .radius = 0.04f,
                  .colour = palette::ink,
                  .finish = benday::Finish::plain,
                  .sides = 3});
        // The wind lifts the flags, so that they show from above whichever way the street runs.
        const auto blown = mesh.place({.at = on_string(x), .pitch = -76});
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

void add_chequered_flag(MeshBuilder& mesh) {
    constexpr benday::ivec2 squares{4, 3};
    constexpr float square = 0.5f;
    const vec2 size = vec2{squares} * square;
    mesh.rod({.to = {0, 2, 0}, .radius = 0.06f, .colour = palette::white, .sides = 4});
    const auto flying = mesh.place({.at = {0, 2, 0}, .pitch = -62});
    mesh.prism({.outline = rectangle_points(-size, {}), .depth = 0.04f, .colour = palette::white});
    for (int row = 0; row < squares.y; ++row) {
        for (int column = row % 2; column < squares.x; column += 2) {
            const vec2 centre = -(vec2{column, row} + 0.5f) * square;
            mesh.panel({centre, 0.02f + art::coat}, vec2{square}, art::material::rubber);
        }
    }
}

/// Spans a street that runs along z.
void add_banner(MeshBuilder& mesh) {
    add_bunting(mesh);
    for (const float side : art::both_sides) {
        const auto mirrored = art::on_side(mesh, side);
        add_banner_pole(mesh);
        const auto on_top = mesh.place({.at = {pole_x, pole_height + 0.5f, 0}});
        add_chequered_flag(mesh);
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
        // A sign would be edge-on to the camera in half the streets if it faced the road.
        const Heading facing = fixture.kind == Furniture::sign ? Heading::south : fixture.facing;
        prop_for(fixture.kind).add(mesh, site.random);
        finish({.at = raised(fixture.position, kerb_height), .yaw = yaw_of(facing)},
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
