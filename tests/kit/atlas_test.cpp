#include "benday/geometry/atlas.hpp"
#include "benday/geometry/internal/texels.hpp"
#include "benday/geometry/mesh_builder.hpp"
#include "support/support.hpp"

#include <cmath>
#include <set>

namespace benday {
namespace {

float cross(vec2 one, vec2 other) {
    return one.x * other.y - one.y * other.x;
}

std::array<vec2, 3> texel_corners(const Atlas& atlas, std::size_t triangle) {
    std::array<vec2, 3> corners;
    for (std::size_t corner = 0; corner < 3; ++corner) {
        corners[corner] =
            atlas.mesh->uvs[atlas.mesh->indices[3 * triangle + corner]] * vec2{atlas.size};
    }
    return corners;
}

/// Tries nine points in each texel, and counts those that are well inside two triangles.
int count_overlaps(const Atlas& atlas) {
    constexpr float fineness = 3;
    std::set<std::pair<int, int>> covered;
    int overlaps = 0;
    for (std::size_t triangle = 0; triangle < atlas.chart_of_triangle.size(); ++triangle) {
        const auto [a, b, c] = texel_corners(atlas, triangle);
        const ivec2 low = glm::min(a, glm::min(b, c)) * fineness;
        const ivec2 high = glm::max(a, glm::max(b, c)) * fineness;
        for (int y = low.y; y <= high.y; ++y) {
            for (int x = low.x; x <= high.x; ++x) {
                const vec2 point = (vec2{x, y} + 0.5f) / fineness;
                const auto is_inside = [&](vec2 from, vec2 to) {
                    return cross(direction_of(to - from), point - from) > 0.01f;
                };
                if (is_inside(a, b) && is_inside(b, c) && is_inside(c, a)) {
                    overlaps += covered.emplace(x, y).second ? 0 : 1;
                }
            }
        }
    }
    return overlaps;
}

MeshRef any_shapes() {
    MeshBuilder mesh;
    for (int shapes = any_int(1, 6); shapes > 0; --shapes) {
        Placement placement;
        placement.at.x = any_float(-3, 3);
        placement.yaw = any_float(0, 360);
        placement.pitch = any_float(0, 360);
        placement.scale.x = any_float(0.02f, 2);
        placement.scale.y = any_float(0.02f, 2);
        const auto placed = mesh.place(placement);
        const int kind = any_int(0, 2);
        if (kind == 0) {
            mesh.box({.top_scale = vec2{any_float(0.1f, 1)}});
        } else if (kind == 1) {
            mesh.ball({.sides = any_int(3, 14)});
        } else {
            mesh.rod({.radius = 0.4f, .sides = any_int(3, 12)});
        }
    }
    return mesh.build();
}

TEST(Unwrap, NoTwoTrianglesOverlapAndEachKeepsItsPadding) {
    for_all([] {
        const MeshRef mesh = any_shapes();
        const int padding = any_int(1, 3);
        const Atlas atlas = unwrap(*mesh, {.texels_per_metre = 6, .padding = padding});
        require(count_overlaps(atlas) == 0, "no overlaps");
        for (std::size_t triangle = 0; triangle < mesh->indices.size() / 3; ++triangle) {
            const Chart& chart = atlas.charts.at(atlas.chart_of_triangle[triangle]);
            for (const vec2 corner : texel_corners(atlas, triangle)) {
                const vec2 room =
                    glm::min(corner - vec2{chart.corner}, vec2{chart.corner + chart.size} - corner);
                require(std::min(room.x, room.y) > static_cast<float>(padding) - 0.01f, "padded");
            }
        }
        std::set<std::size_t> owned;
        for (const Chart& chart : atlas.charts) {
            const ivec2 end = chart.corner + chart.size;
            require(end.x <= atlas.size.x && end.y <= atlas.size.y, "charts are in the picture");
            for (int texel = 0; texel < chart.size.x * chart.size.y; ++texel) {
                const ivec2 at = chart.corner + ivec2{texel % chart.size.x, texel / chart.size.x};
                require(owned.insert(texel_number(at, atlas.size)).second, "charts are apart");
            }
        }
    });
}

TEST(Unwrap, KeepsTheShapeAndNearlyTheAreaOfEachTriangle) {
    for_all([] {
        const MeshRef mesh = any_shapes();
        const Atlas atlas = unwrap(*mesh, {.texels_per_metre = 10, .least_cosine = 0.9f});
        for (std::size_t triangle = 0; triangle < mesh->indices.size() / 3; ++triangle) {
            std::array<vec3, 3> points;
            for (std::size_t corner = 0; corner < 3; ++corner) {
                const std::size_t index = 3 * triangle + corner;
                points[corner] = atlas.mesh->vertices[atlas.mesh->indices[index]].position;
                require(points[corner] == mesh->vertices[mesh->indices[index]].position, "unmoved");
            }
            const auto [a, b, c] = texel_corners(atlas, triangle);
            const float area =
                100 * glm::length(glm::cross(points[1] - points[0], points[2] - points[0]));
            const float flat = cross(b - a, c - a);
            require(flat > 0.9f * area - 0.01f && flat < area + 0.01f, "texels of near one area");
        }
    });
}

TEST(Unwrap, CutsASpiralRampThatWouldLieOverItself) {
    MeshBuilder mesh;
    const auto point = [](int step, float radius) {
        const float angle = 0.3f * static_cast<float>(step);
        return vec3{radius * std::cos(angle), 0.02f * static_cast<float>(step),
                    -radius * std::sin(angle)};
    };
    for (int step = 0; step < 60; ++step) {
        mesh.face({point(step, 2), point(step, 4), point(step + 1, 4), point(step + 1, 2)}, {});
    }
    const Atlas atlas = unwrap(*mesh.build(), {});
    EXPECT_EQ(count_overlaps(atlas), 0);
    EXPECT_THAT(atlas.charts.size(), testing::AllOf(testing::Ge(3U), testing::Le(6U)));
}

TEST(Unwrap, GivesEvenATinyOrFlatTriangleATexel) {
    const Mesh mesh{.vertices = {{{0, 0, 0}}, {{0.001f, 0, 0}}, {{0, 0, 0.001f}}, {{5, 5, 5}}},
                    .indices = {0, 1, 2, 3, 3, 3}};
    std::set<int> charts;
    for (const Texel& texel : texels_of(unwrap(mesh, {}))) {
        charts.insert(texel.chart);
        EXPECT_TRUE(std::isfinite(glm::length(texel.position + texel.normal)));
    }
    EXPECT_EQ(charts.size(), 2U);
    EXPECT_TRUE(unwrap({}, {}).charts.empty());
}

TEST(Unwrap, RefusesWhatIsTooLargeOrNoNumber) {
    MeshBuilder builder;
    builder.box({.size = vec3{900}});
    Mesh mesh = *builder.build();
    EXPECT_THAT(error_of([&] { unwrap(mesh, {}); }), HasSubstr("over 8192x8192 texels"));
    mesh.vertices[3].position.y = std::nanf("");
    EXPECT_THAT(error_of([&] { unwrap(mesh, {}); }), HasSubstr("not a number"));
}

} // namespace
} // namespace benday
