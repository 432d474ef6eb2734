// A van that is routed through a town, from one street to the next, and swings out round parked
// cars.

#include "benday/app/app.hpp"
#include "benday/core/clock.hpp"
#include "benday/core/random.hpp"
#include "benday/geometry/mesh_builder.hpp"
#include "benday/roads/lane_track.hpp"
#include "benday/ui/chalk.hpp"

using namespace benday;

namespace {

constexpr float tile_metres = 15;
constexpr float speed = 11;
constexpr std::array wall_colours{rgb(0xffc857), rgb(0xff8f70), rgb(0x7fd1c7), rgb(0xf7a8c4)};

void add_car(MeshBuilder& mesh, Colour colour) {
    mesh.box({.at = {0, 0.3f, 0}, .size = {2, 0.9f, 4.2f}, .colour = colour});
    mesh.box({.at = {0, 1.2f, -0.3f},
              .size = {1.8f, 0.8f, 2.4f},
              .colour = rgb(0x8fdcf0),
              .top_scale = {0.9f, 0.7f}});
}

void add_house(MeshBuilder& mesh, Random& random) {
    const float height = random.uniform(3, 6);
    mesh.box({.size = {9, height, 8}, .colour = random.pick(wall_colours)});
    mesh.box({.at = {0, height, 0},
              .size = {10, 3, 9},
              .colour = rgb(0xe8553c),
              .top_scale = {1, 0.05f}});
}

struct Town {
    Town() {
        Random random("town", "houses");
        MeshBuilder flat;
        MeshBuilder solid;
        for (int index = 0; index < roads.tile_count(); ++index) {
            const Tile tile{index % roads.size().x, index / roads.size().x};
            const vec2 centre = roads.centre(tile);
            flat.patch(rectangle_points(centre - tile_metres / 2, centre + tile_metres / 2), 0,
                       roads.is_road(tile) ? rgb(0x77769c) : rgb(0x8fd05a));
            if (!roads.is_road(tile)) {
                const auto placed = solid.place({.at = raised(centre)});
                add_house(solid, random);
            }
            if (roads.shape(tile) == RoadShape::straight && roads.leads(tile, Heading::east)) {
                parked.push_back({.centre = centre + vec2{0, 3.4f}, .half_size = {2.1f, 1}});
                const auto placed = solid.place({.at = raised(parked.back().centre), .yaw = 90});
                add_car(solid, random.pick(wall_colours));
            }
        }
        streets = flat.build();
        houses = solid.build();
    }

    RoadGrid roads{{"#######", "#..#..#", "#######", "#...#.#", "#####.#"}, tile_metres};
    std::vector<Footprint> parked;
    MeshRef streets;
    MeshRef houses;
};

class Van {
public:
    explicit Van(const Town& town)
        : town_(town), track_(std::array{Pose{town.roads.centre(leg_.tile)}}) {}

    void tick() {
        along_ += speed * seconds_per_tick;
        if (along_ >= track_.length()) {
            pick_a_street();
        }
    }

    Pose pose() const {
        return track_.at(along_);
    }

    const Path& track() const {
        return track_;
    }

private:
    /// A router knows the cheapest way to one goal, and a lane track is the line to drive along it.
    void pick_a_street() {
        const Tile goal = random_.pick(town_.roads.road_tiles());
        const Route route = Router(town_.roads, goal).route_from(leg_);
        if (route.size() > 4 && town_.roads.shape(goal) == RoadShape::straight) {
            track_ = lay_lane_track(town_.roads, route, pose(), town_.parked,
                                    {.vehicle_size = {4.2f, 2}});
            leg_ = route.back();
            along_ = 0;
        }
    }

    const Town& town_;
    Random random_{"town", "goals"};
    Leg leg_{{1, 0}, Heading::east};
    Path track_;
    float along_ = 0;
};

void drive_round(App& app, const Words& /*words*/) {
    const Town town;
    Van van(town);
    MeshBuilder body;
    add_car(body, rgb(0x2fb86b));
    const MeshRef van_mesh = body.build();

    const auto draw = [&](const Frame& frame) {
        Scene& scene = frame.scene;
        const Pose pose = van.pose();
        const Orbit orbit{.target = raised(pose.position), .distance = 80, .pitch = 55, .yaw = 15};
        const Viewport viewport{.camera = {.eye = orbit.eye(), .target = orbit.target},
                                .area = scene.whole(),
                                .background = rgb(0x8fd05a)};
        const Placement placement{.at = raised(pose.position), .yaw = yaw_toward(pose.forward)};
        scene.viewports.push_back(viewport);
        scene.things.push_back({.mesh = town.streets, .surface = Surface::ground});
        scene.things.push_back({.mesh = town.houses});
        scene.things.push_back({.mesh = van_mesh, .transform = placement.matrix()});

        Chalk chalk(viewport);
        chalk.pick(rgb(0xffd23f));
        chalk.path(van.track().points());
        chalk.add_to(scene);
    };
    app.run([&] { van.tick(); }, draw);
}

} // namespace

int main(int argc, char** argv) {
    return run_app({.title = "A town"}, argc, argv, drive_round);
}
