#include "oddjobs/jobs/wobble_league/park/entrances.hpp"

#include "oddjobs/jobs/wobble_league/park/joinery.hpp"

#include <cmath>

namespace oddjobs::wobble_league {
namespace {

constexpr auto sport_count = static_cast<float>(sport_names.size());

/// Flat, about the origin.
void add_emblem(MeshBuilder& mesh, Sport sport) {
    const auto add_spots = [&](float reach, int count, float radius, Colour colour) {
        for (const vec2 spot : benday::circle_points({}, reach, count)) {
            art::add_disc(mesh, {spot, art::coat}, vec2{radius}, colour);
        }
    };
    switch (sport) {
    case Sport::paint_ball:
        art::add_disc(mesh, {}, vec2{0.3f}, palette::seats[3]);
        add_spots(0.33f, 6, 0.12f, palette::seats[3]);
        break;
    case Sport::soccer:
        art::add_disc(mesh, {}, vec2{0.42f}, palette::white, 12);
        art::add_disc(mesh, {0, 0, art::coat}, vec2{0.14f}, palette::ink, 5);
        add_spots(0.33f, 5, 0.09f, palette::ink);
        break;
    case Sport::sumo:
        art::add_disc(mesh, {}, vec2{0.43f}, palette::red, 12);
        art::add_disc(mesh, {0, 0, art::coat}, vec2{0.3f}, material::sand, 12);
        break;
    case Sport::crown:
        for (const float x : art::spread(3, 0.9f)) {
            mesh.face(
                {{x * 0.5f - 0.2f, -0.3f, 0}, {x * 0.5f + 0.2f, -0.3f, 0}, {1.4f * x, 0.4f, 0}},
                palette::yellow);
        }
        break;
    case Sport::hot_potato:
        add_flat_star(mesh, {0, 0.15f, 0}, 0.42f, palette::red);
        art::add_disc(mesh, {0, -0.1f, art::coat}, {0.4f, 0.27f}, material::bark, 10);
        break;
    }
}

/// About its hub, with the first sport at the top.
MeshRef make_sport_wheel() {
    constexpr std::array paints{palette::paper, palette::green, palette::glass, palette::roofs[3],
                                palette::walls[0]};
    constexpr float face = 0.12f + art::coat;
    MeshBuilder mesh;
    mesh.rod({.from = {0, 0, -0.12f},
              .to = {0, 0, 0.12f},
              .radius = wheel_radius,
              .colour = material::oak,
              .sides = 20});
    for (std::size_t sport = 0; sport < sport_names.size(); ++sport) {
        const auto turned = mesh.place({.roll = -360 * static_cast<float>(sport) / sport_count});
        std::vector<vec3> sector{{0, 0, face}};
        for (const float turns : art::spread(5, 1.22f / sport_count)) {
            sector.emplace_back(
                vec2{-art::wave(turns), art::wave(turns + 0.25f)} * (wheel_radius - 0.1f), face);
        }
        mesh.face(sector, paints.at(sport));
        const auto placed = mesh.place({.at = {0, 0.62f * wheel_radius, face + art::coat}});
        add_emblem(mesh, static_cast<Sport>(sport));
    }
    mesh.ball({.at = {0, 0, face}, .radii = vec3{0.22f}, .colour = palette::red, .sides = 7});
    return mesh.build();
}

MeshRef make_wheel_stand() {
    constexpr float top = wheel_height + wheel_radius;
    MeshBuilder mesh;
    mesh.rod({.from = {0, -0.5f, -0.3f},
              .to = {0, top + 0.3f, -0.3f},
              .radius = 0.2f,
              .colour = material::wood});
    mesh.prism({.at = {0, top, 0},
                .outline = {{0, -0.25f}, {0.42f, 0.5f}, {-0.42f, 0.5f}},
                .depth = 0.5f,
                .colour = palette::red});
    return mesh.build();
}

MeshRef make_mat(Colour colour) {
    MeshBuilder mesh;
    mesh.lathe({.profile = {{mat_radius + 0.08f, -0.4f}, {mat_radius, 0}},
                .colour = colour,
                .sides = 18,
                .smooth = false});
    // A paw print.
    const Colour print = art::darker(colour, 0.3f);
    mesh.patch(benday::circle_points({0, 0.28f}, 0.42f, 10), art::coat, print);
    for (const vec2 toe : {vec2{-0.52f, -0.25f}, vec2{0, -0.52f}, vec2{0.52f, -0.25f}}) {
        mesh.patch(benday::circle_points(toe, 0.2f, 8), art::coat, print);
    }
    return mesh.build();
}

} // namespace

Entrances::Entrances(const Roam& roam)
    : roam_(roam), stand_(make_wheel_stand()), wheel_(make_sport_wheel()),
      doormat_(make_mat(palette::paper)), task_mat_(make_mat(palette::mint)),
      filling_(make_mat(palette::yellow)), turned_(static_cast<float>(roam.sport)) {}

/// The wheel is on a spring, so it overshoots.
void Entrances::advance() {
    const float behind = std::remainder(static_cast<float>(roam_.sport) - turned_, sport_count);
    turning_ = 0.8f * turning_ + 0.06f * behind;
    turned_ += turning_;
}

void Entrances::draw(benday::Scene& scene) const {
    draw_mats(scene);
    if (roam_.room != outdoors) {
        return;
    }
    for (const Gate& gate : gates) {
        const vec3 foot = on_terrain(gate.wheel());
        art::add_part(scene, stand_, Placement{.at = foot}.matrix());
        const Placement hub{.at = foot + up * wheel_height, .roll = 360 * turned_ / sport_count};
        art::add_part(scene, wheel_, hub.matrix(), {.has_dots = false});
    }
}

/// One fills up as an animal stands on it.
void Entrances::draw_mats(benday::Scene& scene) const {
    const std::vector<Mat> mats = roam_.mats();
    for (int number = 0; number < std::ssize(mats); ++number) {
        const Mat& mat = mats[number];
        const Placement placement{.at = on_terrain(mat.at) + up * 0.2f};
        art::add_part(scene, mat.kind == Mat::Kind::task ? task_mat_ : doormat_,
                      placement.matrix());
        if (number == roam_.mat && roam_.ticks_on_mat > 0) {
            const float full = static_cast<float>(roam_.ticks_on_mat) / mat_ticks;
            const Placement filling{.at = placement.at + up * 0.03f, .scale = {full, 1, full}};
            art::add_part(scene, filling_, filling.matrix(), {.surface = benday::Surface::glowing});
        }
    }
}

} // namespace oddjobs::wobble_league
