#include "benday/geometry/footprint.hpp"
#include "benday/geometry/mesh_builder.hpp"
#include "benday/geometry/path.hpp"
#include "benday/scene/group_camera.hpp"
#include "support/support.hpp"

namespace benday {
namespace {

vec2 any_flat_point(float reach) {
    return {any_float(-reach, reach), any_float(-reach, reach)};
}

Footprint any_footprint() {
    return {.centre = any_flat_point(4),
            .forward = direction_of(any_flat_point(1)),
            .half_size = {any_float(0.2f, 4), any_float(0.2f, 4)}};
}

TEST(Footprint, PushesADiscJustClear) {
    for_all([] {
        const Footprint footprint = any_footprint();
        const vec2 point = any_flat_point(6);
        const float radius = any_float(0.1f, 1);
        const float wanted = std::max(footprint.distance_to(point), radius);
        require(std::abs(footprint.distance_to(footprint.push_out(point, radius)) - wanted) < 1e-3f,
                "just clear");
    });
}

TEST(Footprint, BlocksALineExactlyWhenAPointOfItIsInside) {
    for_all([] {
        const Footprint footprint = any_footprint();
        const vec2 from = any_flat_point(8);
        const vec2 to = any_flat_point(8);
        bool enters = false;
        bool comes_close = false;
        for (int step = 0; step <= 1000; ++step) {
            const vec2 point = glm::mix(from, to, static_cast<float>(step) / 1000);
            enters = enters || footprint.grown(-0.02f).contains(point);
            comes_close = comes_close || footprint.grown(0.02f).contains(point);
        }
        require(footprint.blocks(from, to) ? comes_close : !enters, "agrees with sampling");
    });
}

TEST(Path, SmoothingKeepsTheEndsAndTheSpacing) {
    for_all([] {
        std::vector<vec2> corners;
        for (int left = any_int(2, 7); left > 0; --left) {
            corners.push_back(any_flat_point(20));
        }
        const Path path = smooth_path(corners, 0.5f);
        require(path.at(0).position == corners.front(), "starts at the start");
        require(within(path.at(path.length()).position, corners.back(), 1e-3f), "ends at the end");
        for (std::size_t index = 1; index < path.points().size(); ++index) {
            require(within(path.points()[index - 1], path.points()[index], 0.5f),
                    "points are close");
        }
    });
}

TEST(Hull, ACubesCornersAreWeldedAndEveryFaceMovesAlike) {
    MeshBuilder builder;
    builder.box({.at = {0, -1, 0}, .size = vec3{2}});
    const MeshRef cube = builder.build();
    std::vector<vec3> split_corners;
    for (const Vertex& vertex : cube->vertices) {
        split_corners.push_back(vertex.position);
    }
    Hull hull;
    add_to_hull(hull, split_corners, cube->indices);

    ASSERT_EQ(split_corners.size(), 24U);
    ASSERT_EQ(hull.vertices.size(), 8U);
    for (const HullVertex& vertex : hull.vertices) {
        EXPECT_LT(glm::distance(vertex.push, vertex.position), 1e-3f);
    }
}

TEST(MeshBuilder, SolidsFaceOutwardHoweverTheyArePlacedOrMirrored) {
    for_all([] {
        MeshBuilder builder;
        {
            const float mirror = any_int(0, 1) == 0 ? 1 : -1;
            const MeshBuilder::Scope placed =
                builder.place({.yaw = any_float(0, 360),
                               .pitch = any_float(0, 360),
                               .scale = {mirror, any_float(0.5f, 3), 1}});
            builder.box({.at = {0, -0.5f, 0}});
            builder.ball({.sides = any_int(4, 12)});
            builder.rod({.from = {-1, -1, 0}, .to = {1, 1, 0}});
            builder.prism({.outline = {{-1, -1}, {0, 1}, {1, -1}}});
        }
        const MeshRef mesh = builder.build();
        for (std::size_t first = 0; first < mesh->indices.size(); first += 3) {
            const Vertex& a = mesh->vertices[mesh->indices[first]];
            const vec3 b = mesh->vertices[mesh->indices[first + 1]].position;
            const vec3 c = mesh->vertices[mesh->indices[first + 2]].position;
            require(glm::dot(glm::cross(b - a.position, c - a.position), a.position) > 0,
                    "wound outward");
            require(glm::dot(a.normal, a.position) > 0, "lit from outside");
        }
    });
}

TEST(GroupCamera, HoldsItsGroupFromFourByThreeToUltrawide) {
    for_all([] {
        const Rect picture{.size = {any_float(960, 1680), 720}};
        const std::array members{raised(any_flat_point(11)), raised(any_flat_point(11)),
                                 raised(any_flat_point(11))};
        GroupCamera camera(GroupCamera::Settings{});
        camera.follow({}, members, picture.size.x / picture.size.y);
        for (const vec3 member : members) {
            require(picture.contains(camera.camera(1).project(member, picture)), "in the picture");
        }
    });
}

} // namespace
} // namespace benday
