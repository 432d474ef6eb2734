#include "kit/effect_fixture.hpp"

#include <set>

namespace benday::effect_tests {
namespace {

class Night : public Effect {
public:
    /// The different greens along a line of the floor.
    std::set<int> greens_between(vec3 from, vec3 to) {
        const Image image = draw();
        std::set<int> greens;
        for (int step = 0; step <= 60; ++step) {
            const vec3 point = glm::mix(from, to, static_cast<float>(step) / 60);
            const ivec2 pixel = viewport.camera.project(point, viewport.area);
            greens.insert(image.at(pixel.x, pixel.y).green);
        }
        return greens;
    }

    /// Checks that the halftone changes many pixels.
    void expect_dots() {
        scene.look.halftone = false;
        const Image even = draw();
        scene.look.halftone = true;
        scene.look.dot_cells = 30;
        EXPECT_GT(pixels_changed(draw(), even), 1500);
    }
};

INSTANTIATE_TEST_SUITE_P(Everywhere, Night,
                         testing::Values(Showing{"low", Quality::low}, Showing{"medium"},
                                         Showing{"inset", Quality::high, true}),
                         testing::PrintToStringParamName());

TEST_P(Night, FallsByDegreesWithoutCompilingAnything) {
    expect_switched_by(&Look::night, [&] { scene.look.nightfall.amount = 0.1f; });
    scene.look.night = true;
    int last = grey.red;
    for (int step = 1; step <= 10; ++step) {
        scene.look.nightfall.amount = 0.1f * static_cast<float>(step);
        EXPECT_EQ(renderer.draw(scene).compiles, 0);
        const Colour floor = seen_at({});
        EXPECT_LT(floor.red, last);
        EXPECT_GT(floor.red, last - 15);
        EXPECT_GT(floor.blue, floor.red);
        last = floor.red;
    }
}

TEST_P(Night, ADozenLightsEachLightTheirOwnPoolInTheirOwnColour) {
    scene.look.nightfall.amount = 1;
    const Colour dark = seen_at({});
    expect_switched_by(&Look::lights, [&] {
        for (int index = 0; index < 12; ++index) {
            const vec2 place = 4.0f * vec2{ivec2{index % 4, index / 4}} - vec2{6, 4};
            scene.lights.push_back(
                {.at = raised(place, 0.6f), .colour = index % 2 == 0 ? red : green, .reach = 1.7f});
        }
    });
    scene.look.lights = true;
    for (const Light& light : scene.lights) {
        const Colour lit = seen_at(raised(on_ground(light.at)));
        EXPECT_GT(light.colour == red ? lit.red - lit.green : lit.green - lit.red, 70);
    }
    EXPECT_EQ(seen_at({0, 0, 2}), dark);
}

TEST_P(Night, OfTooManyLightsThoseNearestTheTargetShine) {
    scene.look.nightfall.amount = 1;
    scene.lights.assign(Light::most_in_view + 8, {.at = {6, 1, 0}, .colour = red, .reach = 2});
    scene.lights.push_back({.at = {0, 1, 0}, .colour = green, .reach = 2});
    EXPECT_GT(seen_at({}).green, 100);
    EXPECT_GT(seen_at({6, 0, 0}).red, 100);
}

TEST_P(Night, ASpotLightsOnlyItsCone) {
    scene.look.nightfall.amount = 1;
    const Colour dark = seen_at({});
    scene.lights = {{.at = {0, 1, 0}, .reach = 9, .beam = {1, -0.25f, 0}, .cone = 25}};
    EXPECT_GT(seen_at({4, 0, 0}).red, dark.red + 40);
    EXPECT_EQ(seen_at({-4, 0, 0}), dark);
    EXPECT_EQ(seen_at({2, 0, 4}), dark);
}

TEST_P(Night, LightFallsOffInDottedBands) {
    scene.look.nightfall.amount = 1;
    scene.lights = {{.at = {0, 2, 0}, .reach = 9}};
    expect_dots();
    EXPECT_EQ(greens_between({-1.5f, 0, 0}, {1.5f, 0, 0}).size(), 1U) << "the top band is flat";
}

TEST_P(Night, WindowsAndLampsComeOnOnlyAfterDark) {
    constexpr Colour amber = rgb(0xffc040);
    MeshBuilder mesh;
    {
        const auto lit = mesh.glow_at_night(amber);
        mesh.panel({0, 3, 0}, vec2{3}, grey);
    }
    mesh.panel({4, 3, 0}, vec2{3}, grey);
    scene.things.push_back({.mesh = mesh.build()});
    const Image by_day = draw();
    scene.lights = {{.at = {-5, 1, 3}, .reach = 3, .is_nocturnal = true}};
    EXPECT_EQ(pixels_changed(draw(), by_day), 0);

    scene.look.nightfall.amount = 1;
    EXPECT_EQ(seen_at({0, 3, 0}), amber);
    EXPECT_LT(seen_at({4, 3, 0}).red, 60);
    EXPECT_GT(seen_at({-5, 0, 3}).red, 100);
}

TEST_P(Night, FogSkyGradingAndEdgesLeaveTheDotsAndShadowsAsTheyAre) {
    scene.things.push_back({.mesh = block({2, 0, 0}, {8, 6, 4}, grey)});
    scene.look.toward_sun = {-0.6f, 0.5f, -0.6f};
    scene.look.halftone = true;
    scene.look.dot_cells = 30;
    const Image plain = draw();
    const std::array<std::function<void(Look&)>, 4> traces{
        [](Look& look) { look.air.density = 1e-7f; }, [](Look& look) { look.sky.is_there = true; },
        [](Look& look) { look.grade.saturation = 1.000001f; },
        [](Look& look) {
            look.edges = {.width = 1, .colour = {}};
        }};
    for (const auto& add_trace : traces) {
        const Look before = scene.look;
        add_trace(scene.look);
        EXPECT_LT(pixels_changed(draw(), plain), 60);
        scene.look = before;
    }
}

TEST_P(Night, FogThickensInDotsAndLiesLowInDriftingBanks) {
    scene.things.push_back({.mesh = block({}, {2, 7, 2}, red), .surface = Surface::glowing});
    scene.look.air = {.density = 0.05f, .starts = 20, .colour = white};
    expect_dots();
    scene.look.halftone = false;
    EXPECT_GT(seen_at({0, 7, 0}).green, 60);
    scene.look.air.ceiling = 5;
    EXPECT_EQ(seen_at({0, 7, 0}), red);

    scene.look.air.patchiness = 1;
    const Image earlier = draw();
    scene.seconds = 5;
    EXPECT_GT(pixels_changed(draw(), earlier), 5000);
}

TEST_P(Night, ARimLightsTheSideAwayFromTheSunAndAFaceTakesNoDots) {
    MeshBuilder mesh;
    mesh.ball({.at = {0, 4, 0}, .radii = vec3{4}, .colour = red, .sides = 24});
    scene.things = {{.mesh = mesh.build()}};
    expect_switched_by(&Look::rim_light, [&] { scene.things.back().has_rim = true; });
    scene.look.rim_light = true;
    EXPECT_GT(seen_at({3.3f, 5, -1}).green, 60);
    EXPECT_EQ(seen_at({-3.3f, 5, -1}).green, 0);

    scene.things.back().has_rim = false;
    scene.look.toward_sun = {1, -0.5f, 0};
    expect_dots();
    scene.things.back().has_dots = false;
    const Image face = draw();
    scene.things.back().has_dots = true;
    scene.look.dot_radius = -5;
    EXPECT_EQ(pixels_changed(draw(), face), 0);
}

} // namespace
} // namespace benday::effect_tests
