#include "oddjobs/jobs/bin_day/art/heap_pieces.hpp"

namespace oddjobs::art {
namespace {

using benday::circle_points;
using benday::rectangle_points;

constexpr std::array bag_colours{material::bin_bag, rgb(0x5aa9e6), rgb(0x8c86b8), rgb(0x6cbf5a),
                                 rgb(0xe6e2f0)};
constexpr std::array scrap_colours{palette::red,    palette::yellow, palette::blue,
                                   palette::orange, material::pink,  palette::mint};

void add_loose_bag(MeshBuilder& mesh, Random& random) {
    const auto lying = mesh.place({.at = {0, 0, -0.3f}, .pitch = 65, .scale = vec3{0.38f}});
    mesh.lathe({.profile = {{0.6f, 0}, {1.05f, 0.6f}, {0.8f, 1.3f}, {0.16f, 1.7f}, {0.45f, 2.15f}},
                .colour = random.pick(bag_colours),
                .sides = 7});
}

void add_loose_carton(MeshBuilder& mesh, Random& random) {
    const Colour colour = lighter(material::cardboard, random.uniform(0, 0.25f));
    mesh.box({.at = {0, -0.2f, 0}, .size = {0.55f, 0.42f, 0.7f}, .colour = colour});
    add_stripe(mesh, {0, -0.35f}, {0, 0.35f}, 0.14f, 0.22f + coat, lighter(colour, 0.6f));
}

void add_tyre(MeshBuilder& mesh, Random& /*random*/) {
    mesh.lathe({.profile = {{0.44f, -0.08f}, {0.44f, 0.12f}, {0.34f, 0.2f}},
                .colour = lighter(material::rubber, 0.1f)});
    mesh.patch(circle_points({}, 0.22f, 8), 0.2f + coat, material::steel);
    mesh.patch(circle_points({}, 0.08f, 5), 0.2f + 2 * coat, palette::ink);
}

void add_can(MeshBuilder& mesh, Random& random) {
    mesh.rod({.from = {0, 0.1f, -0.3f},
              .to = {0, 0.1f, 0.3f},
              .radius = 0.19f,
              .colour = material::steel});
    mesh.rod({.from = {0, 0.1f, -0.2f},
              .to = {0, 0.1f, 0.2f},
              .radius = 0.21f,
              .colour = random.pick(scrap_colours),
              .finish = Finish::plain});
}

void add_bottle(MeshBuilder& mesh, Random& random) {
    const auto lying = mesh.place({.at = {0, 0.15f, -0.4f}, .pitch = 85});
    mesh.lathe({.profile = {{0.16f, 0}, {0.16f, 0.45f}, {0.07f, 0.6f}, {0.07f, 0.85f}},
                .colour = random.percent(50) ? palette::green : palette::glass,
                .sides = 6});
}

void add_plank(MeshBuilder& mesh, Random& /*random*/) {
    mesh.box({.at = {0, 0.1f, 0}, .size = {0.24f, 0.08f, 1.2f}, .colour = material::wood});
}

void add_newspaper(MeshBuilder& mesh, Random& random) {
    constexpr float top = 0.16f;
    mesh.box({.at = {0, 0.1f, 0}, .size = {0.5f, 0.06f, 0.64f}, .colour = palette::paper});
    mesh.patch(rectangle_points({-0.18f, -0.25f}, {0.18f, -0.08f}), top + coat,
               random.pick(scrap_colours));
    for (const float line : {0.04f, 0.18f}) {
        add_stripe(mesh, {-0.18f, line}, {0.18f, line}, 0.05f, top + coat, palette::smoke);
    }
}

} // namespace

void add_heap_piece(MeshBuilder& mesh, Random& random) {
    constexpr std::array kinds{add_loose_bag, add_loose_bag,    add_loose_bag,    add_loose_bag,
                               add_loose_bag, add_loose_carton, add_loose_carton, add_tyre,
                               add_can,       add_can,          add_bottle,       add_plank,
                               add_newspaper};
    random.pick(kinds)(mesh, random);
}

} // namespace oddjobs::art
