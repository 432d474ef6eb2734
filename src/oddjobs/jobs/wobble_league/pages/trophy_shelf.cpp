#include "oddjobs/jobs/wobble_league/pages/trophy_shelf.hpp"

#include "oddjobs/art/materials.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/jobs/wobble_league/art/trophy.hpp"

namespace oddjobs::wobble_league {
namespace {

using art::MeshBuilder;
using benday::vec2;
using benday::vec3;

constexpr float shelf_width = 6.2f;

/// A panelled wall with pennants on it, and the shelf, whose top is at height 0.
benday::MeshRef make_shelf() {
    MeshBuilder mesh;
    mesh.box({.at = {0, -0.16f, 0},
              .size = {2 * shelf_width, 0.16f, 1.3f},
              .colour = art::material::wood});
    bool is_pale = false;
    for (const float x : art::spread(20, 2 * shelf_width)) {
        is_pale = !is_pale;
        mesh.panel({x, 1, -0.65f}, {shelf_width / 10, 6},
                   art::lighter(palette::roofs[1], is_pale ? 0.3f : 0.15f));
        mesh.prism({.at = {x, 2.15f + 0.02f * x * x, -0.55f},
                    .outline = {{-0.24f, 0}, {0, -0.45f}, {0.24f, 0}},
                    .depth = 0.03f,
                    .colour = is_pale ? palette::seats[0] : palette::paper});
    }
    return mesh.build();
}

} // namespace

void TrophyShelf::draw(const benday::Frame& frame, const Trophies& trophies, int chosen,
                       float seconds) {
    static const benday::MeshRef shelf = make_shelf();
    benday::Scene& scene = frame.scene;
    const benday::Orbit orbit{.target = {0, 0.9f, 0}, .distance = 12, .pitch = 10};
    scene.viewports.push_back(
        {.camera = {.eye = orbit.eye(), .target = orbit.target, .field_of_view = 12.2f},
         .area = frame.area.value_or(scene.whole()),
         .background = palette::roofs[1]});
    scene.things.push_back({.mesh = shelf, .surface = benday::Surface::ground});
    const std::vector<float> places = art::spread(cup_names.size(), shelf_width);
    for (int cup = 0; cup < std::ssize(cup_names); ++cup) {
        if (!cups_.at(cup) || modelled_.at(cup) != trophies.at(cup)) {
            MeshBuilder mesh;
            add_trophy(mesh, cup, trophies.at(cup));
            cups_.at(cup) = mesh.build();
        }
        const bool is_won = trophies.at(cup) != Trophy::none;
        const benday::Placement placement{.at = {places.at(cup), 0, 0},
                                          .yaw = cup == chosen ? 35 * art::wave(seconds / 3) : 0,
                                          .scale = vec3{is_won ? 1.3f : 1}};
        art::add_part(scene, cups_.at(cup), placement.matrix(),
                      {.flash = with_opacity(art::material::gloom, is_won ? 0 : 0.7f)});
    }
    modelled_ = trophies;
}

} // namespace oddjobs::wobble_league
