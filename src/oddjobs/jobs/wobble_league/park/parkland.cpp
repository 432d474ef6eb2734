#include "oddjobs/jobs/wobble_league/park/parkland.hpp"

#include "oddjobs/jobs/wobble_league/park/interiors.hpp"
#include "oddjobs/jobs/wobble_league/scenery/studio.hpp"

namespace oddjobs::wobble_league {
namespace {

/// A dome one metre in radius, which is the shape of what is solid.
void add_round_rock(MeshBuilder& mesh, benday::Random& random) {
    const auto turned = mesh.place({.yaw = random.uniform(0, 360)});
    mesh.lathe({.profile = {{1.1f, -0.4f}, {1, 0.35f}, {0.6f, 0.85f}, {0, 1}},
                .colour = material::masonry,
                .sides = 7,
                .smooth = false});
}

void add_barrel(MeshBuilder& mesh, benday::Random& /*random*/) {
    mesh.lathe({.profile = {{0.55f, 0}, {0.72f, 0.8f}, {0.55f, 1.6f}}, .colour = material::wood});
    for (const float height : {0.35f, 1.15f}) {
        mesh.lathe(
            {.profile = {{0.68f, height}, {0.68f, height + 0.1f}}, .colour = material::charcoal});
    }
}

void add_plinth(MeshBuilder& mesh, benday::Random& /*random*/) {
    constexpr float cap = 0.2f;
    mesh.box({.size = {1.7f, cap, 1.7f}, .colour = material::oak});
    mesh.box({.size = {1.45f, plinth_height - cap, 1.45f}, .colour = material::bark});
    mesh.box(
        {.at = {0, plinth_height - cap, 0}, .size = {1.7f, cap, 1.7f}, .colour = material::felt});
    art::add_inked_panel(mesh, {0, 0.85f, 0.725f + 2 * art::coat}, {0.9f, 0.4f}, palette::yellow);
}

void add_obstacle_model(MeshBuilder& mesh, const Obstacle& obstacle, benday::Random& random) {
    struct Model {
        Plot::Add add;
        float scale = 1;
    };

    // In the order of `Obstacle::Kind`.
    const std::array<Model, 11> models{{{art::props::tree.add, 1.3f},
                                        {art::props::pine.add, 1.4f},
                                        {add_round_rock, obstacle.radius},
                                        {art::props::parasol.add, 1.4f},
                                        {add_longboat},
                                        {studio::add_lamp, 1.3f},
                                        {studio::add_camera},
                                        {studio::add_cactus, 1.2f},
                                        {add_barrel},
                                        {studio::add_rocket, 1.25f},
                                        {add_plinth}}};
    if (obstacle.kind != Obstacle::Kind::post) {
        const Model& model = models.at(static_cast<std::size_t>(obstacle.kind));
        const auto placed = mesh.place({.at = on_terrain(obstacle.at), .scale = vec3{model.scale}});
        model.add(mesh, random);
    }
}

Parkland::Interior furnish(const Layout& layout, int room, const Trophies& trophies) {
    benday::Random random("grounds", "rooms", room);
    const Placement at_door{.at = raised(rooms.at(room).door)};
    Parkland::Interior interior;
    MeshBuilder mesh;
    {
        const auto placed = mesh.place(at_door);
        add_room_shell(mesh, room, random);
        interior.shell = mesh.build();
    }
    {
        const auto placed = mesh.place(at_door);
        dress_room(mesh, room, random);
    }
    if (room == clubhouse) {
        add_trophies(mesh, trophies);
    }
    for (const Obstacle& obstacle : layout.obstacles) {
        if (obstacle.room == room) {
            add_obstacle_model(mesh, obstacle, random);
        }
    }
    interior.props = mesh.build();
    mesh.box({.at = at_door.at - vec3{0, 0, shell_size.z / 2}, .size = shell_size});
    interior.mask = mesh.build();
    return interior;
}

MeshRef make_barrier() {
    constexpr int stripes = 10;
    constexpr float length = 9;
    MeshBuilder mesh;
    bool is_red = false;
    for (const float x : art::spread(stripes, length)) {
        is_red = !is_red;
        for (const float height : {0.8f, 1.8f}) {
            mesh.box({.at = {x, height, 0},
                      .size = {length / stripes, 0.5f, 0.75f},
                      .colour = is_red ? palette::red : palette::white});
        }
    }
    for (const float x : art::spread(3, 1.3f * length)) {
        mesh.box({.at = {x, -1, 0},
                  .size = {0.6f, 3.7f, 1.7f},
                  .colour = palette::yellow,
                  .top_scale = {0.7f, 0.55f}});
    }
    return mesh.build();
}

} // namespace

Parkland::Parkland(const Layout& layout, const Trophies& trophies) : barrier(make_barrier()) {
    Plot plot(ground_height);
    lay_land(*this, layout);
    build_borders(*this, plot);
    build_gatehouses(plot);
    build_houses(plot);
    build_landmarks(plot);
    for (const Obstacle& obstacle : layout.obstacles) {
        if (obstacle.room == outdoors && obstacle.kind != Obstacle::Kind::post) {
            add_obstacle_model(plot.props_at(obstacle.at), obstacle, plot.random);
        }
    }
    setting.add(plot);
    for (int room = 0; room < std::ssize(rooms); ++room) {
        interiors.push_back(furnish(layout, room, trophies));
    }
    grow_greenery(*this, layout);
}

} // namespace oddjobs::wobble_league
