#include "oddjobs/jobs/wobble_league/grounds/solids.hpp"

#include "benday/geometry/mesh_builder.hpp"
#include "oddjobs/jobs/wobble_league/grounds/tasks/task.hpp"

namespace oddjobs::wobble_league {
namespace {

/// Heads pass through all that stands on the terrain, so that no neck is ever snagged.
constexpr Rigids::Kinds blocked = kind::bodies | kind::ball;

/// Of what nobody can jump onto.
constexpr float unscalable = 30;

/// A convex outline, between two heights.
std::vector<vec3> upright(const std::vector<vec2>& outline, float low, float high) {
    std::vector<vec3> corners;
    for (const vec2 corner : outline) {
        corners.insert(corners.end(), {raised(corner, low), raised(corner, high)});
    }
    return corners;
}

Rigids::Body add_wall(Roam& roam, const std::vector<vec2>& outline) {
    return roam.world.add({.corners = upright(outline, -5, unscalable),
                           .bounce = 1,
                           .kind = kind::fence,
                           .meets = blocked});
}

/// It reaches back past the park's edge, and its front corners are cut off.
void add_house(Roam& roam, vec2 door, vec2 size) {
    constexpr float cut = 0.6f;
    std::vector<vec2> outline;
    for (const float side : {-1.0f, 1.0f}) {
        const float x = side * size.x / 2;
        outline.insert(outline.end(), {door + vec2{x - side * cut, 0}, door + vec2{x, -cut},
                                       door + vec2{x, -size.y}});
    }
    roam.solids.swapped.push_back({add_wall(roam, outline)});
}

void add_room_walls(Roam& roam, int room) {
    const vec2 half = on_ground(Room::size) / 2.0f;
    const vec2 middle = rooms.at(room).middle();
    for (const vec2 side : {vec2{1, 0}, vec2{-1, 0}, vec2{0, 1}, vec2{0, -1}}) {
        const vec2 along = glm::abs(benday::right_of(side)) * (half + 2.0f);
        const std::vector<vec2> outline = benday::rectangle_points(
            middle + side * half - along, middle + side * (half + 2.0f) + along);
        roam.solids.swapped.push_back({add_wall(roam, outline), room});
    }
}

void add_obstacle(Roam& roam, const Obstacle& obstacle) {
    const bool is_low = obstacle.kind == Obstacle::Kind::rock;
    const Rigids::Body body = roam.world.add({.radius = obstacle.radius,
                                              .bounce = 1,
                                              .kind = is_low ? kind::scenery : kind::fence,
                                              .meets = blocked,
                                              .height = is_low ? 0 : unscalable});
    roam.solids.swapped.push_back({body, obstacle.room, on_terrain(obstacle.at)});
    roam.solids.round.push_back(body);
}

/// It is solid down to the stream's bed, so that nobody is wedged under it.
void add_bridge(Roam& roam) {
    constexpr int planks = 8;
    std::vector<vec3> corners;
    for (int plank = 0; plank <= planks; ++plank) {
        const float along = bridge::half_size.x * (2 * static_cast<float>(plank) / planks - 1);
        const vec2 across{0, bridge::half_size.y};
        const vec2 middle = bridge::middle + vec2{along, 0};
        std::ranges::copy(
            upright({middle - across, middle + across}, -3, bridge::deck_height(along)),
            std::back_inserter(corners));
    }
    roam.world.add({.corners = corners, .bounce = 1, .kind = kind::scenery, .meets = blocked});
}

/// Each is a column whose top is at the piece.
void add_pieces(Roam& roam, const Task& task) {
    constexpr float depth = 8;
    // Half of a dodecagon, without trigonometry.
    constexpr std::array<vec2, 6> spokes{
        {{1, 0}, {0.866f, 0.5f}, {0.5f, 0.866f}, {0, 1}, {-0.5f, 0.866f}, {-0.866f, 0.5f}}};
    std::vector<Rigids::Body>& bodies = roam.solids.pieces.emplace_back();
    if (task.terms.solid_radius == 0) {
        return;
    }
    std::vector<vec2> outline;
    for (const vec2 spoke : spokes) {
        outline.insert(outline.end(),
                       {spoke * task.terms.solid_radius, -spoke * task.terms.solid_radius});
    }
    for (const Piece& piece : task.pieces()) {
        bodies.push_back(roam.world.add({.stance = {piece.at},
                                         .corners = upright(outline, -depth, 0),
                                         .bounce = 1,
                                         .kind = kind::scenery,
                                         .meets = blocked}));
        roam.solids.round.push_back(bodies.back());
    }
}

} // namespace

void add_solids(Roam& roam) {
    constexpr vec2 walked_low{-74, -58};
    constexpr vec2 walked_high{78, 22};
    constexpr float barrier_reach = 7;
    static const auto terrain =
        std::make_shared<const benday::Mesh>(terrain_mesh(walked_low, walked_high));
    roam.world.add({.bounce = 1,
                    .grip = 1,
                    .kind = kind::scenery,
                    .meets = blocked | kind::head,
                    .terrain = terrain});
    add_bridge(roam);
    for (const Barrier& barrier : barriers) {
        if (!roam.is_open(barrier.area)) {
            const vec2 across = benday::right_of(barrier.onward) * barrier_reach;
            add_wall(roam, benday::rectangle_points(barrier.beyond(-0.4f) - across,
                                                    barrier.beyond(1) + across));
        }
    }
    for (const Gate& gate : gates) {
        add_house(roam, gate.door, Gate::house);
    }
    for (int room = 0; room < std::ssize(rooms); ++room) {
        add_house(roam, rooms.at(room).door, rooms.at(room).house);
        add_room_walls(roam, room);
    }
    for (const Obstacle& obstacle : roam.layout.obstacles) {
        add_obstacle(roam, obstacle);
    }
    for (const Task* task : tasks()) {
        add_pieces(roam, *task);
    }
    swap_solids(roam);
}

void swap_solids(Roam& roam) {
    constexpr vec3 out_of_the_way{0, -200, 0};
    for (const Solids::Swapped& solid : roam.solids.swapped) {
        roam.world.put(solid.body, {solid.room == roam.room ? solid.at : out_of_the_way});
    }
}

} // namespace oddjobs::wobble_league
