#include "oddjobs/jobs/bin_day/pages/shopkeeper.hpp"

#include "oddjobs/art/headgear.hpp"

#include <cmath>

namespace oddjobs::bin_day {
namespace {

using benday::MeshBuilder;
using benday::MeshRef;
using benday::rgb;
using benday::vec2;
namespace material = art::material;

constexpr benday::Colour whiskers = rgb(0xf1eef8);

art::Figure make_keeper(art::Headgear headgear) {
    constexpr benday::Colour skin = rgb(0xf2b48c);
    return art::make_figure({.skin = skin,
                             .hair = whiskers,
                             .headgear = headgear,
                             .hat = palette::roofs[3],
                             .jacket = palette::roofs[1],
                             .trousers = material::charcoal,
                             .hands = skin,
                             .trimming = art::Trimming::apron,
                             .size = 1.1f});
}

MeshRef make_spectacles() {
    constexpr int sides = 10;
    MeshBuilder mesh;
    for (const float side : art::both_sides) {
        const auto socket = art::on_face(mesh, 23 * side, 2);
        const std::vector<vec2> rim = benday::circle_points({}, 0.17f, sides);
        for (int corner = 0; corner < sides; ++corner) {
            mesh.rod({.from = {rim.at(corner), 0.04f},
                      .to = {rim.at((corner + 1) % sides), 0.04f},
                      .radius = 0.018f,
                      .colour = palette::ink,
                      .finish = benday::Finish::plain});
        }
        const auto brow = mesh.place({.at = {0, 0.2f, 0.03f}, .roll = -12 * side});
        mesh.ball({.radii = {0.15f, 0.05f, 0.05f}, .colour = whiskers, .sides = 6});
    }
    return mesh.build();
}

MeshRef make_moustache() {
    MeshBuilder mesh;
    for (const float side : art::both_sides) {
        const auto droop = mesh.place({.at = {0.16f * side, -0.19f, art::head_radius - 0.04f},
                                       .yaw = 20 * side,
                                       .roll = -16 * side});
        mesh.ball({.radii = {0.19f, 0.07f, 0.08f}, .colour = whiskers, .sides = 8});
    }
    return mesh.build();
}

MeshRef make_open_mouth() {
    MeshBuilder mesh;
    mesh.ball({.radii = {0.12f, 0.1f, 0.06f},
               .colour = rgb(0x7d2438),
               .finish = benday::Finish::plain,
               .sides = 8});
    return mesh.build();
}

void add_till(MeshBuilder& mesh) {
    mesh.box({.size = {0.8f, 0.5f, 0.6f}, .colour = palette::red, .top_scale = {0.9f, 0.5f}});
    mesh.box({.at = {0, 0.5f, 0}, .size = {0.56f, 0.26f, 0.16f}, .colour = palette::yellow});
    mesh.panel({0, 0.63f, 0.08f + art::coat}, {0.42f, 0.14f}, palette::white);
    for (const float x : art::spread(4, 0.6f)) {
        for (const float row : {0.16f, 0.32f}) {
            mesh.ball({.at = {x, row, 0.3f - 0.3f * row},
                       .radii = benday::vec3{0.05f},
                       .colour = palette::paper,
                       .sides = 6});
        }
    }
}

/// Shelves of tins and boxes, 3.6 m long about the origin.
void add_rack(MeshBuilder& mesh) {
    constexpr float length = 3.6f;
    benday::Random random("art", "rack");
    mesh.box({.at = {0, 0, -0.3f}, .size = {length, 3.5f, 0.1f}, .colour = material::bark});
    for (const float height : {1.0f, 1.8f, 2.6f}) {
        mesh.box({.at = {0, height, 0}, .size = {length, 0.08f, 0.6f}, .colour = material::wood});
        for (const float x : art::spread(7, length - 0.2f)) {
            const benday::vec3 foot{x, height + 0.08f, 0};
            const benday::Colour colour = random.pick(palette::walls);
            const float tall = random.uniform(0.3f, 0.58f);
            if (random.percent(50)) {
                mesh.box({.at = foot, .size = {0.36f, tall, 0.36f}, .colour = colour});
            } else {
                mesh.lathe({.at = foot,
                            .profile = {{0.18f, 0}, {0.18f, 0.7f * tall}, {0.09f, tall}},
                            .colour = colour});
            }
        }
    }
}

MeshRef make_counter() {
    constexpr float length = 9;
    constexpr float height = 0.82f;
    constexpr int planks = 22;
    MeshBuilder mesh;
    mesh.box({.size = {length - 0.2f, height, 0.8f}, .colour = material::wood});
    bool is_red = false;
    for (const float x : art::spread(planks, length - 0.3f)) {
        is_red = !is_red;
        mesh.panel({x, height / 2, 0.4f + art::coat}, {(length - 0.3f) / planks, height - 0.12f},
                   is_red ? palette::red : palette::paper);
    }
    mesh.box({.at = {0, height, 0}, .size = {length, 0.1f, 1}, .colour = material::wood});
    {
        const auto behind_him = mesh.place({.at = {1.2f, 0, -2.4f}});
        add_rack(mesh);
    }
    const auto top = mesh.place({.at = {0, height + 0.1f, 0}});
    mesh.lathe({.at = {0.9f, 0, 0.2f},
                .profile = {{0.17f, 0}, {0.15f, 0.1f}, {0.04f, 0.18f}, {0.04f, 0.26f}},
                .colour = palette::yellow});
    const auto to_his_right = mesh.place({.at = {-1.4f, 0, 0}, .yaw = 14});
    add_till(mesh);
    return mesh.build();
}

} // namespace

Shopkeeper::Shopkeeper()
    : in_town_(make_keeper(art::Headgear::brimmed_hat)),
      in_village_(make_keeper(art::Headgear::hood)), spectacles_(make_spectacles()),
      moustache_(make_moustache()), open_mouth_(make_open_mouth()), counter_(make_counter()) {}

void Shopkeeper::add_to(benday::Scene& scene, const art::FigurePose& pose, bool is_in_village,
                        bool is_talking) const {
    const art::Figure& figure = is_in_village ? in_village_ : in_town_;
    art::add_figure(scene, figure, pose, {});
    scene.blobs.push_back({pose.at, 0.75f});

    const benday::mat4 head = art::joints_of(figure, pose).head;
    const benday::Thing face{.has_dots = false};
    const float gape = is_talking ? 0.25f + 0.75f * std::abs(art::wave(pose.seconds * 2.7f)) : 0;
    art::add_part(scene, spectacles_, head, face);
    art::add_part(scene, moustache_, head * benday::Placement{.at = {0, 0.03f * gape, 0}}.matrix(),
                  face);
    if (is_talking) {
        const benday::Placement mouth{.at = {0, -0.29f, 0.37f}, .pitch = 30, .scale = {1, gape, 1}};
        art::add_part(scene, open_mouth_, head * mouth.matrix(), face);
    }
}

void Shopkeeper::add_counter(benday::Scene& scene, const benday::Placement& placement) const {
    art::add_part(scene, counter_, placement.matrix());
}

} // namespace oddjobs::bin_day
