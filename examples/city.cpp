// A flight along the streets of an endless city, in the dusk look. Usage: example-city [SEED]

#include "benday/app/app.hpp"
#include "benday/core/clock.hpp"
#include "benday/geometry/mesh_builder.hpp"
#include "benday/roads/roadside.hpp"

#include <map>

using namespace benday;

namespace {

constexpr float road_half_width = 4.5f;
constexpr std::array wall_colours{rgb(0xffb3c7), rgb(0xffe0a3), rgb(0xa9e8d8), rgb(0xb9b4ff)};

void add_street(MeshBuilder& mesh, const Path& line) {
    constexpr int pieces = 16;
    for (int piece = 0; piece < pieces; ++piece) {
        const Pose from = line.at(line.length() * piece / pieces);
        const Pose to = line.at(line.length() * (piece + 1) / pieces);
        const vec2 near = right_of(from.forward) * road_half_width;
        const vec2 far = right_of(to.forward) * road_half_width;
        mesh.patch(
            {from.position - near, from.position + near, to.position + far, to.position - far},
            0.05f, rgb(0x9a8fd0));
    }
}

/// A chunk is a pure function of the seed and its place, so it can be dropped and made again.
MeshRef make_chunk(const EndlessRoads& roads, Chunk chunk) {
    constexpr float frontage = 10;
    const Streets streets(roads, chunk);
    Roadside roadside(streets);
    Random random = roads.random(chunk, "houses");
    MeshBuilder mesh;
    mesh.patch(rectangle_points(vec2{-chunk_metres / 2}, vec2{chunk_metres / 2}), 0, rgb(0xa5dfa0));
    for (const Arm& arm : streets.arms()) {
        add_street(mesh, arm.line);
        for (int plot = 0; plot < 10; ++plot) {
            const int row = plot / 2;
            const Spot spot{.along = frontage * (row + 0.5f),
                            .side = plot % 2 == 0 ? 1.0f : -1.0f,
                            .offset = 9,
                            .width = 8,
                            .depth = 8};
            const Footprint ground = footprint_at(arm, spot);
            if (roadside.claim(ground, 8)) {
                const float height = random.uniform(4, 13);
                const auto placed =
                    mesh.place({.at = raised(ground.centre), .yaw = yaw_toward(ground.forward)});
                mesh.box({.size = {8, height, 8}, .colour = random.pick(wall_colours)});
                mesh.box({.at = {0, height, 0},
                          .size = {9, 2.5f, 9},
                          .colour = rgb(0xe08fb8),
                          .top_scale = {1, 0.05f}});
                mesh.panel({0, 1.2f, 4.02f}, {1.4f, 2.4f}, rgb(0x6b459e));
            }
        }
    }
    return mesh.build();
}

/// All points are measured from the middle of the chunk that the camera is in, so that none grows
/// large however far it flies.
class Flight {
public:
    explicit Flight(const std::string& seed)
        : roads_(seed), random_(seed, "turns"), lane_(lane_from(roads_.sides(here_).front())) {}

    void tick() {
        along_ += 14 * seconds_per_tick;
        if (along_ >= lane_.length()) {
            along_ -= lane_.length();
            here_ += step(exit_);
            lane_ = lane_from(opposite(exit_));
        }
        facing_ = direction_of(glm::mix(facing_, lane_.at(along_).forward, 0.05f));
    }

    void draw(Scene& scene) {
        const vec2 place = lane_.at(along_).position;
        const Camera camera{.eye = raised(place, 7),
                            .target = raised(place + facing_ * 20.0f, 5),
                            .field_of_view = 52,
                            .nearest = 1};
        set_dusk(scene.look);
        scene.look.air.whole_at = 1.5f * chunk_metres;
        scene.viewports.push_back({.camera = camera, .area = scene.whole()});

        Meshes kept;
        for (int index = 0; index < 25; ++index) {
            const Chunk offset = Chunk{index % 5, index / 5} - 2;
            const Chunk chunk = here_ + offset;
            const MeshRef made = meshes_[{chunk.x, chunk.y}];
            const MeshRef mesh = made ? made : make_chunk(roads_, chunk);
            kept[{chunk.x, chunk.y}] = mesh;
            scene.things.push_back(
                {mesh, Placement{.at = raised(vec2{offset} * chunk_metres)}.matrix()});
        }
        meshes_ = std::move(kept);
    }

private:
    using Meshes = std::map<std::pair<int, int>, MeshRef>;

    Path lane_from(Heading entrance) {
        std::vector<Heading> ways = roads_.sides(here_);
        std::erase(ways, entrance);
        exit_ = random_.pick(ways);
        return Streets(roads_, here_).lane(entrance, exit_, road_half_width / 2);
    }

    EndlessRoads roads_;
    Random random_;
    Chunk here_{};
    Heading exit_ = Heading::north;
    Path lane_;
    float along_ = 0;
    vec2 facing_ = lane_.at(0).forward;
    Meshes meshes_;
};

void fly(App& app, const Words& words) {
    Flight flight(words.empty() ? "city" : words[0]);
    app.run([&] { flight.tick(); }, [&](const Frame& frame) { flight.draw(frame.scene); });
}

} // namespace

int main(int argc, char** argv) {
    return run_app({.title = "An endless city"}, argc, argv, fly);
}
