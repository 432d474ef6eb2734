#include "benday/geometry/mesh_builder.hpp"
#include "benday/paint/wet_coat.hpp"
#include "support/support.hpp"

#include <numbers>

namespace benday {
namespace {

/// A floor of 10 by 10 metres, a wall along its north side, and a ramp of 45 degrees in its east.
std::shared_ptr<const Paintable> yard(const Paintable::Settings& settings = {}) {
    MeshBuilder mesh;
    mesh.patch(rectangle_points(vec2{-5}, vec2{5}), 0, {});
    mesh.panel({0, 2, -5}, {10, 4}, {});
    mesh.face({{5, 0, -5}, {5, 0, 5}, {8, 3, 5}, {8, 3, -5}}, {});
    return std::make_shared<const Paintable>(*mesh.build(), settings);
}

int dab_along(PaintMap& map, vec3 from, vec3 to, float radius, int team) {
    const std::optional<Paintable::Spot> spot = map.surface().cast(from, to);
    return spot ? map.dab(*spot, radius, team) : 0;
}

vec3 any_painted_point() {
    vec3 point;
    point.x = any_float(-6, 9);
    point.y = any_float(-2, 5);
    point.z = any_float(-7, 6);
    return point;
}

TEST(PaintMap, TheScoreIsAlwaysThePaintedCountAndThePictureKeepsUp) {
    const std::shared_ptr<const Paintable> surface = yard();
    for_all([&] {
        PaintMap map(surface);
        WetCoat kept_up(map);
        for (int dab = 0; dab < 25; ++dab) {
            const int team = any_int(0, 1);
            const int before = map.score().at(team);
            const vec3 to = any_painted_point();
            const int gained = dab_along(map, {0, 3, 0}, to, any_float(0, 3), team);
            require(map.score() == map.count_afresh(), "the score is the count");
            require(map.score().at(team) == before + gained, "the gain is told");
            kept_up.picture();
        }
        require(kept_up.picture()->image().pixels == WetCoat(map).picture()->image().pixels,
                "changed tiles are enough");
    });
}

TEST(PaintMap, ADabIsWorthTheSameOnAFloorAWallAndARamp) {
    PaintMap map(yard());
    const float disc = std::numbers::pi_v<float> * 1.5f * 1.5f * 25;
    for (const vec3 to : {vec3{0, -1, 0}, vec3{0, 2, -6}, vec3{7, 1.3f, 0}}) {
        EXPECT_NEAR(dab_along(map, {0, 2, 0}, to, 1.5f, 0), disc, 0.05f * disc);
    }
}

TEST(PaintMap, PaddingIsPaintedButDoesNotCount) {
    PaintMap map(yard());
    EXPECT_EQ(dab_along(map, {0, 1, 0}, {0, -1, 0}, 100, 1), 50 * 50);
    const Atlas& atlas = map.surface().atlas();
    const Chart& floor = atlas.charts.at(atlas.chart_of_triangle.front());
    EXPECT_EQ(map.team_at(floor.corner), 1);
    EXPECT_FALSE(map.surface().scores(floor.corner));
}

TEST(PaintMap, WhatIsOutOfReachDoesNotCountAndBacksTakeNoPaint) {
    PaintMap map(yard({.scores = [](const Texel& texel) {
        return texel.position.x < 0;
    }}));
    EXPECT_EQ(dab_along(map, {0, -1, 0}, {0, 1, 0}, 100, 0), 0);
    EXPECT_EQ(dab_along(map, {0, 1, 0}, {0, -1, 0}, 100, 0), 25 * 50);
}

TEST(Paintable, DetailsLieUnderThePaintOfWhatTheyLieOn) {
    const std::shared_ptr<const Paintable> surface = yard();
    MeshBuilder details;
    details.patch(rectangle_points({-4, -3}, {3, 2}), 0.01f, {});
    details.patch(rectangle_points({-4, -3}, {3, 2}), 2, {});
    const MeshRef both = surface->with_details(*details.build());
    const std::size_t own = surface->atlas().mesh->vertices.size();
    ASSERT_EQ(both->vertices.size(), own + 6) << "the one in mid-air is left out";
    for (std::size_t index = own; index < both->vertices.size(); ++index) {
        const vec3 point = both->vertices[index].position;
        const vec2 uv = surface->cast(point, point - vec3{0, 1, 0}).value_or(Paintable::Spot{}).uv;
        EXPECT_LT(glm::distance(both->uvs[index], uv), 1e-5f);
    }
}

} // namespace
} // namespace benday
