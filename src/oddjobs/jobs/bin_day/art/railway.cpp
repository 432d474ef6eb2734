#include "oddjobs/jobs/bin_day/art/oddments.hpp"
#include "oddjobs/jobs/bin_day/art/town_hazards.hpp"
#include "oddjobs/jobs/bin_day/art/train.hpp"
#include "oddjobs/jobs/bin_day/scenery/scenery.hpp"

namespace oddjobs::art {
namespace {

constexpr float road_edge = 4.5f;
constexpr float street_edge = 7.5f;
constexpr float tunnel_mouth = 14.5f;
constexpr float line_end = 22.5f;
constexpr float ballast_top = bin_day::kerb_height + 0.06f;
constexpr float crossing_lamp_height = 2.4f;

void add_rails(MeshBuilder& mesh, float length) {
    for (const float side : both_sides) {
        mesh.box(
            {.at = {0.95f * side, 0, 0}, .size = {0.18f, 0.1f, length}, .colour = material::steel});
    }
}

/// A stretch of boards and rails, between two values of z.
void add_crossing_deck(MeshBuilder& mesh, vec2 between, float ground) {
    constexpr float deck = 0.06f;
    const float length = between.y - between.x;
    const int sleepers = static_cast<int>(length);
    const auto middle = mesh.place({.at = {0, ground + deck, between.x + length / 2}});
    add_stripe(mesh, {0, -length / 2}, {0, length / 2}, 3.4f, 0, material::charcoal);
    for (const float z : spread(sleepers, length)) {
        add_stripe(mesh, {-1.3f, z}, {1.3f, z}, 0.5f, coat, material::bark);
    }
    add_rails(mesh, length);
    for (const float side : both_sides) {
        const auto edge = mesh.place({.at = {1.7f * side, coat, 0}, .yaw = 90, .pitch = -90});
        add_warning_band(mesh, {.size = {length, 0.4f}, .count = sleepers});
    }
}

void add_ballast(MeshBuilder& mesh) {
    constexpr float length = tunnel_mouth - street_edge;
    const auto middle = mesh.place({.at = {0, 0, street_edge + length / 2}});
    mesh.box(
        {.size = {4.2f, ballast_top, length}, .colour = material::felt, .top_scale = {0.9f, 1}});
    for (const float z : spread(7, length)) {
        add_stripe(mesh, {-1.45f, z}, {1.45f, z}, 0.45f, ballast_top + coat, material::bark);
    }
    const auto on_top = mesh.place({.at = {0, ballast_top, 0}});
    add_rails(mesh, length);
}

std::vector<vec2> tunnel_outline(float half_width, float height) {
    std::vector<vec2> outline{{-half_width, 0}, {half_width, 0}};
    for (const float turn : spread(8, 0.5f)) {
        outline.emplace_back(-half_width * wave(turn), height - 1.2f + 1.2f * wave(turn + 0.25f));
    }
    return outline;
}

void add_tunnel_portal(MeshBuilder& mesh) {
    const auto face = mesh.place({.at = {0, 0, tunnel_mouth + 0.4f}, .yaw = 180});
    mesh.prism({.outline = {{-4.6f, 0}, {4.6f, 0}, {2.6f, 4.5f}, {-2.6f, 4.5f}},
                .depth = 0.6f,
                .colour = material::brick});
    mesh.box({.at = {0, 4.45f, 0}, .size = {5.6f, 0.3f, 0.85f}, .colour = material::stone});
    mesh.prism({.at = {0, 0, 0.3f},
                .outline = tunnel_outline(2.05f, 4.2f),
                .depth = 0.14f,
                .colour = material::stone});
    mesh.prism({.at = {0, 0, 0.38f},
                .outline = tunnel_outline(1.6f, 3.8f),
                .depth = 0.04f,
                .colour = palette::ink,
                .finish = Finish::plain});
}

void add_tunnel_hill(MeshBuilder& mesh) {
    constexpr Colour turf = rgb(0x74c24e);
    constexpr float foot = tunnel_mouth + 0.6f;
    constexpr float length = line_end - foot;
    mesh.prism(
        {.at = {0, 0, foot + length / 2 - 0.6f},
         .outline =
             {{-5.4f, 0}, {5.4f, 0}, {4, 2.4f}, {2.2f, 3.9f}, {0, 4.3f}, {-2.2f, 3.9f}, {-4, 2.4f}},
         .depth = length - 1.2f,
         .colour = turf});
    {
        const auto back = mesh.place({.at = {0, 0, line_end - 1.2f}, .scale = {1, 1, 0.3f}});
        mesh.lathe({.profile = {{5.3f, 0}, {3.9f, 2.35f}, {2.15f, 3.8f}, {0, 4.2f}},
                    .colour = turf,
                    .sides = 12,
                    .smooth = false});
    }
    for (const vec3 bush :
         {vec3{-3.3f, 3, 16.6f}, vec3{-2.4f, 3.7f, 17.3f}, vec3{3.1f, 3.2f, 19.8f},
          vec3{4.9f, 0.7f, 16.4f}, vec3{-4.7f, 1, 20.2f}, vec3{0.7f, 4.1f, 20.4f}}) {
        mesh.ball(
            {.at = bush, .radii = {0.95f, 0.75f, 0.95f}, .colour = material::hedge, .sides = 8});
    }
    Random random("art", "tunnel");
    for (const vec2 at : sprinkle(12, {2, 2.6f}, random)) {
        mesh.ball({.at = {at.x, 4.35f - 0.18f * std::abs(at.x), 18.2f + at.y},
                   .radii = vec3{0.13f},
                   .colour = random.pick(material::petals),
                   .finish = Finish::plain,
                   .sides = 4});
    }
}

MeshRef make_railway_line() {
    MeshBuilder mesh;
    add_crossing_deck(mesh, {-road_edge, road_edge}, 0);
    for (const float yaw : {0.0f, 180.0f}) {
        const auto turned = mesh.place({.yaw = yaw});
        add_crossing_deck(mesh, {road_edge, street_edge}, bin_day::kerb_height);
        add_ballast(mesh);
        add_tunnel_portal(mesh);
        add_tunnel_hill(mesh);
    }
    return mesh.build();
}

MeshRef make_crossing_post() {
    MeshBuilder mesh;
    mesh.box({.size = {0.5f, 0.9f, 0.5f}, .colour = palette::yellow, .top_scale = vec2{0.8f}});
    mesh.rod({.to = {0, 4, 0}, .radius = 0.09f, .colour = palette::white});
    mesh.box({.at = {0, crossing_lamp_height - 0.08f, 0},
              .size = {0.8f, 0.16f, 0.2f},
              .colour = material::rubber});
    for (const float side : both_sides) {
        mesh.ball({.at = {0.4f * side, crossing_lamp_height, 0},
                   .radii = vec3{0.25f},
                   .colour = rgb(0x6a2438),
                   .sides = 8});
        const auto arm = mesh.place({.at = {0, 3.9f, 0}, .roll = 60 * side});
        mesh.box(
            {.at = {0, -0.85f, 0}, .size = {0.3f, 1.7f, 0.2f}, .colour = material::bright_red});
        mesh.box({.at = {0, -0.55f, 0},
                  .size = {0.32f, 1.1f, 0.23f},
                  .colour = palette::white,
                  .finish = Finish::plain});
    }
    return mesh.build();
}

MeshRef make_crossing_lamp() {
    MeshBuilder mesh;
    mesh.ball({.radii = vec3{0.33f}, .colour = rgb(0xff3b30)});
    return mesh.build();
}

MeshRef make_crossing_boom() {
    constexpr int stripes = 7;
    MeshBuilder mesh;
    mesh.box({.at = {0, -0.25f, -0.3f}, .size = {0.42f, 0.5f, 0.9f}, .colour = material::rubber});
    mesh.rod({.to = {0, 0, stripes}, .radius = 0.15f, .colour = palette::white});
    for (int stripe = 0; stripe < stripes; ++stripe) {
        mesh.rod({.from = {0, 0, stripe + 0.5f},
                  .to = {0, 0, stripe + 1.0f},
                  .radius = 0.165f,
                  .colour = material::bright_red,
                  .finish = Finish::plain});
    }
    return mesh.build();
}

} // namespace

Railway make_railway() {
    return {.line = make_railway_line(),
            .engine = make_steam_engine(),
            .wagons = make_wagons(),
            .post = make_crossing_post(),
            .lamp = make_crossing_lamp(),
            .boom = make_crossing_boom()};
}

} // namespace oddjobs::art
