#include "benday/assets/relief.hpp"
#include "benday/scene/jolt.hpp"
#include "benday/scene/portal.hpp"
#include "benday/scene/rail.hpp"
#include "kit/effect_fixture.hpp"

#include <algorithm>

namespace benday {
namespace {

using namespace effect_tests;

INSTANTIATE_TEST_SUITE_P(Everywhere, Effect,
                         testing::Values(Showing{"low", Quality::low},
                                         Showing{"medium", Quality::medium},
                                         Showing{"high", Quality::high},
                                         Showing{"inset", Quality::high, true}),
                         testing::PrintToStringParamName());

TEST_P(Effect, SnowLiesOnlyOnTheTopsOfThingsThatGatherIt) {
    scene.things.push_back({.mesh = block({-3, 0, 0}, vec3{4}, green), .gathers_snow = true});
    scene.things.push_back({.mesh = block({3, 0, 0}, vec3{4}, green)});
    scene.look.snowfall.cover = 1;
    EXPECT_GT(seen_at({-3, 4, 0}).red, 150);
    EXPECT_EQ(seen_at({-3, 2, 2}).red, 0);
    EXPECT_EQ(seen_at({3, 4, 0}).red, 0);

    scene.look.snowfall.cover = 0;
    expect_switched_by(&Look::snow, [&] { scene.look.snowfall = {.cover = 1, .flakes = 2000}; });
}

TEST_P(Effect, SnowLeavesBareWhatHoldsLittleOfIt) {
    for (const float hold : {0.2f, 0.8f}) {
        const vec3 at{hold < 0.5f ? -3 : 3, 0, 0};
        scene.things.push_back(
            {.mesh = block(at, vec3{4}, with_opacity(green, hold)), .gathers_snow = true});
    }
    scene.look.snowfall.cover = 1;
    EXPECT_EQ(seen_at({-3, 4, 0}).red, 0);
    EXPECT_GT(seen_at({3, 4, 0}).red, 150);
}

TEST_P(Effect, FlakesAndDropsRetraceTheirWayWhenTheClockRunsBack) {
    const auto expect_retraced = [&] {
        scene.seconds = 3;
        const Image earlier = draw();
        scene.seconds = 3.2f;
        EXPECT_GT(pixels_changed(earlier, draw()), 100);
        scene.seconds = 3;
        EXPECT_EQ(pixels_changed(earlier, draw()), 0);
    };
    scene.look.snowfall.flakes = 3000;
    expect_retraced();
    scene.look.snowfall.flakes = 0;
    scene.look.rainfall.drops = 3000;
    expect_retraced();
}

TEST_P(Effect, RainDarkensSceneryMoreThanWhatPlayersMustFind) {
    scene.things.push_back({.mesh = block({-3, 0, 0}, vec3{4}, red)});
    scene.things.push_back({.mesh = block({3, 0, 0}, vec3{4}, red), .silhouette = green});
    scene.look.rainfall.drops = 1;
    EXPECT_LT(seen_at({-3, 4, 0}).red + 40, seen_at({3, 4, 0}).red);

    scene.look.rainfall.drops = 0;
    expect_switched_by(&Look::rain, [&] { scene.look.rainfall.drops = 3000; });
}

TEST_P(Effect, WaterFoamsAtItsEdgeAndHidesWhatLiesDeep) {
    scene.things = {{.mesh = sheet(60, 0, rgb(0x0040ff)), .surface = Surface::water},
                    {.mesh = sheet(60, -1, red), .surface = Surface::ground}};
    scene.look.waves.foam = green;
    const auto mean_over_bed_at = [&](float depth) {
        scene.things[1].mesh = sheet(60, -depth, red);
        const Image image = draw();
        vec3 sum{};
        for (int x = 70; x < 260; ++x) {
            const Colour pixel = image.at(x, 120);
            sum += vec3{pixel.red, pixel.green, pixel.blue};
        }
        return sum / 190.0f;
    };
    EXPECT_GT(mean_over_bed_at(0.1f).g, 240);
    const vec3 shallow = mean_over_bed_at(0.9f);
    const vec3 deep = mean_over_bed_at(5);
    EXPECT_LT(shallow.g, 120);
    EXPECT_GT(shallow.r, deep.r + 25);

    const Image earlier = draw();
    scene.seconds = 1;
    EXPECT_GT(pixels_changed(earlier, draw()), 1000);
}

TEST_P(Effect, WaterLeavesWhatStandsInItAlone) {
    scene.things = {{.mesh = sheet(60, -2, grey), .surface = Surface::ground},
                    {.mesh = block({0, -2, 0}, {3, 6, 3}, red)}};
    const Colour dry = seen_at({0, 2, 1.5f});
    scene.things.push_back({.mesh = sheet(60, 0, rgb(0x0040ff)), .surface = Surface::water});
    EXPECT_EQ(seen_at({0, 2, 1.5f}), dry);
    EXPECT_NE(seen_at({0, -1, 1.5f}), dry);
}

TEST_P(Effect, TheTapeStaysInsideItsViewport) {
    const Colour outside = draw().at(20, 120);
    scene.look.tape = {.strength = 1, .wildness = 1};
    EXPECT_EQ(draw().at(20, 120), outside);

    scene.look.tape = {};
    expect_switched_by(&Look::rewind, [&] { scene.look.tape.strength = 1; });
}

TEST_P(Effect, AFullWhiteoutCoversTheViewportAndNoMore) {
    scene.look.tape = {.strength = 1, .wildness = 1};
    scene.look.whiteout = 1;
    scene.sprites = {{.image = one_texel(red), .across = {300, 0}, .down = {0, 240}}};
    for (Inset& inset : scene.insets) {
        inset.sprites_below = 1;
    }
    EXPECT_EQ(std::ranges::count(draw().pixels, white), 210 * 180);
}

TEST_P(Effect, APortalLightsWhatIsNearIt) {
    const Portal portal({.radius = 1, .sparks = 5, .lamp = {.reach = 6, .light = vec3{1.8f}}});
    scene.look.portal = false;
    portal.add_to(scene, {.at = {-4, 1.5f, -3}}, 1, 0);
    EXPECT_EQ(scene.things.size(), 1U);
    EXPECT_EQ(seen_at({-4, 0, 0}), grey);

    scene.look.portal = true;
    portal.add_to(scene, {.at = {-4, 1.5f, -3}}, 1, 0);
    EXPECT_GT(seen_at({-4, 0, 0}).red, 150);
    EXPECT_EQ(seen_at({6, 0, 5}), grey);
}

TEST_P(Effect, TheFlashFadesWithDistanceAndTowardTheEdges) {
    scene.look.flash = true;
    const int middle = seen_at({}).red;
    EXPECT_GT(middle, 120);
    EXPECT_LT(seen_at({9.5f, 0, 0}).red, middle - 20);
    EXPECT_LT(seen_at({0, 0, -8}).red, seen_at({0, 0, 5.5f}).red - 10);
}

TEST_P(Effect, MapsColourASurfaceAndTurnItFromTheSun) {
    const auto lay = [&](Colour normal) {
        scene.things[0].maps =
            std::make_shared<const Maps>(Maps{one_texel(red), one_texel(normal)});
    };
    lay(rgb(0x8080ff));
    EXPECT_EQ(seen_at({}), red);
    lay(rgb(0xff00ff));
    EXPECT_LT(seen_at({}).red, 200);
    scene.look.maps = false;
    EXPECT_EQ(seen_at({}), grey);
}

TEST(Relief, SeesTheHighestMeshWhateverTheOrder) {
    for_all([] {
        const vec2 place{any_float(-3, 3), any_float(-3, 3)};
        const float height = any_float(1.1f, 3);
        std::array meshes{block(raised(place), {2, height, 2}, red), block({}, {30, 1, 30}, green)};
        if (any_int(0, 1) == 1) {
            std::ranges::reverse(meshes);
        }
        Relief relief({.metres = 10, .texels = 50});
        for (const MeshRef& mesh : meshes) {
            relief.add(*mesh, mat4{1});
        }
        const ivec2 texel = (place + 5.0f) * 5.0f;
        require(std::abs(relief.height_at(place) - height) < 0.001f, "the top's height");
        require(relief.colour_map().at(texel.x, texel.y) == red, "the top's colour");
        require(relief.height_at({40, 0}) == 0, "nothing outside the square");
    });
}

TEST(Relief, LeansAwayFromABallsMiddle) {
    MeshBuilder mesh;
    mesh.ball({.radii = vec3{4}, .colour = red, .sides = 16});
    Relief relief({.metres = 10, .texels = 50});
    relief.add(*mesh.build(), mat4{1});
    const Image normals = relief.normal_map();
    EXPECT_GT(normals.at(40, 25).red, 200);
    EXPECT_LT(normals.at(10, 25).red, 56);
    EXPECT_GT(normals.at(25, 40).green, 200);
    EXPECT_EQ(normals.at(0, 0), rgb(0x8080ff));
}

TEST(Rail, RunsFromOneCameraToTheOtherByWayOfItsControls) {
    const Rail rail{.start = {.eye = {0, 0, 0}, .field_of_view = 50},
                    .first_control = {0, 8, 0},
                    .second_control = {8, 8, 0},
                    .end = {.eye = {8, 0, 0}, .target = {1, 2, 3}}};
    EXPECT_EQ(rail.at(0).eye, rail.start.eye);
    EXPECT_EQ(rail.at(0.5f).eye, vec3(4, 6, 0));
    EXPECT_EQ(rail.at(1).view_projection(1), rail.end.view_projection(1));
}

TEST(Jolt, MovesTheCameraWithoutTurningItAndDiesAway) {
    const Camera still{.eye = {0, 4, 8}};
    Jolt jolt;
    jolt.start(1);
    jolt.start(0.01f);
    jolt.advance();
    const Camera shaken = jolt.shake(still);
    EXPECT_GT(glm::distance(shaken.eye, still.eye), 0.5f);
    EXPECT_LT(glm::distance(shaken.eye - shaken.target, still.eye - still.target), 1e-5f);

    for (int tick = 0; tick < 30; ++tick) {
        jolt.advance();
    }
    EXPECT_LT(glm::distance(jolt.shake(still).eye, still.eye), 0.01f);
}

} // namespace
} // namespace benday
