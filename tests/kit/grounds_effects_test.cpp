#include "benday/core/clock.hpp"
#include "benday/scene/grove.hpp"
#include "benday/scene/lawn.hpp"
#include "benday/scene/motion_map.hpp"
#include "kit/effect_fixture.hpp"

namespace benday {
namespace {

using namespace effect_tests;

class GroundsEffect : public Effect {
public:
    void flood() {
        scene.things.push_back({.mesh = sheet(30, 2, rgb(0x4080ff)), .surface = Surface::water});
    }

    static MeshRef lawn_at(vec2 centre) {
        Random random("lawn", "test");
        return sow({.centre = centre, .height = 1.5f}, [](vec2 /*place*/) { return 0.0f; }, random);
    }
};

TEST_P(GroundsEffect, ATankFogsWithDepth) {
    scene.look.tank = {.fog = red, .distortion = 0};
    MeshBuilder pane;
    pane.panel({0, 6, 4}, {20, 12}, white);
    expect_switched_by(&Look::tank_glass, [&] {
        scene.things.push_back({.mesh = pane.build(), .surface = Surface::glass});
    });
    scene.look.tank_glass = true;
    EXPECT_GT(seen_at({3, 0, 3}).green, seen_at({3, 0, -5}).green + 40);
    EXPECT_EQ(seen_at({3, 0, 6}), grey);
}

TEST_P(GroundsEffect, ASmushStopsAtItsPlaneSpreadsAndPales) {
    MeshBuilder ball;
    ball.ball({.at = {0, 3, 0}, .radii = vec3{3}, .colour = rgb(0x00a000), .sides = 20});
    scene.things.push_back({.mesh = ball.build()});
    expect_switched_by(&Look::smush, [&] {
        scene.things.back().smush = {.centre = {0, 3, 0}, .normal = {0, 1, 0}, .spread = 1};
    });
    const Colour round = seen_at({0, 3, 0});
    EXPECT_LT(seen_at({0, 5.9f, 0}).red, 60);
    scene.look.smush = true;
    EXPECT_GT(seen_at({0, 3, 0}).red, round.red + 40);
    const Colour beside = seen_at({3.6f, 3, 0});
    EXPECT_GT(beside.green, beside.red + 30);
}

TEST_P(GroundsEffect, ASplashsRingsSpreadAndDieAway) {
    flood();
    const Image calm = draw();
    expect_switched_by(&Look::splash_ripples, [&] { scene.splashes = {{{0, 2, 0}, 1.1f}}; });
    scene.look.splash_ripples = true;
    scene.splashes.front().seconds_left = 0;
    EXPECT_EQ(pixels_changed(calm, draw()), 0);
}

TEST_P(GroundsEffect, WaterMirrorsWhatItsProbeSeesOnThatSide) {
    flood();
    scene.look.waves.mirroring = 1;
    scene.things.push_back({.mesh = block({-30, 0, -20}, {60, 60, 1}, red),
                            .surface = Surface::glowing,
                            .layers = reflected_layer});
    expect_switched_by(&Look::reflection,
                       [&] { scene.probe = Probe{.at = {0, 3, 0}, .sky = green}; });
    scene.look.reflection = true;
    const Colour west = seen_at({-6, 2, 0});
    const Colour east = seen_at({6, 2, 0});
    EXPECT_GT(west.red, west.green);
    EXPECT_GT(east.green, east.red);
}

TEST_P(GroundsEffect, GrassSwaysAndThinsWithDistance) {
    const int bare = renderer.draw(scene).triangles;
    expect_switched_by(&Look::grass, [&] { scene.lawns = {lawn_at({})}; });
    scene.look.grass = true;
    const Image still = draw();
    scene.seconds = 0.7f;
    EXPECT_GT(pixels_changed(still, draw()), 20);

    const int thick = renderer.draw(scene).triangles - bare;
    scene.look.blades = {.thins_from = 20, .gone_at = 48};
    EXPECT_NEAR(renderer.draw(scene).triangles - bare, thick / 2.0, thick / 10.0);
}

TEST_P(GroundsEffect, APliantThingLeansAwayFromWhatPasses) {
    scene.things.push_back({.mesh = block({}, {1, 6, 1}, green),
                            .transform = Placement{.yaw = 90}.matrix(),
                            .is_pliant = true});
    MotionMap map({});
    map.follow({});
    expect_switched_by(&Look::foliage, [&] {
        map.stamp({-1, 0}, 3, {8, 0});
        map.draw(scene);
    });
    scene.look.foliage = true;
    EXPECT_LT(seen_at({3.6f, 1.6f, 0}).red, 60);
}

TEST_P(GroundsEffect, AllButARoomGoesBlack) {
    expect_switched_by(&Look::indoor_mask,
                       [&] { scene.room = {.mask = block({}, {8, 2, 8}, red)}; });
    scene.look.indoor_mask = true;
    EXPECT_EQ(seen_at({}), grey);
    EXPECT_EQ(seen_at({7, 0, 0}), rgb(0x000000));
}

TEST_P(GroundsEffect, ACardCoversWhatItsModelDoesWithFewerTriangles) {
    MeshBuilder tree;
    tree.lathe({.profile = {{2.5f, 0}, {0, 7}}, .colour = green, .sides = 24});
    Grove grove(tree.build(), 45);
    grove.plant({2, 0, 1}, 1.2f);
    const Image bare = draw();
    const auto show = [&](bool as_cards) {
        scene.look.billboards = as_cards;
        scene.things.resize(1);
        scene.cards.clear();
        grove.draw(scene);
        const int triangles = renderer.draw(scene).triangles;
        return std::pair(pixels_changed(bare, renderer.picture()), triangles);
    };
    const auto [solid_pixels, solid_triangles] = show(false);
    const auto [card_pixels, card_triangles] = show(true);
    EXPECT_NEAR(card_pixels, solid_pixels, 0.25 * solid_pixels);
    EXPECT_LT(card_triangles * 5, solid_triangles);
    EXPECT_LT(seen_at({2, 4, 1}).red, 60);
}

INSTANTIATE_TEST_SUITE_P(Shown, GroundsEffect,
                         testing::Values(Showing{"low", Quality::low}, Showing{"medium"},
                                         Showing{"high", Quality::high},
                                         Showing{"inset", Quality::medium, true}),
                         testing::PrintToStringParamName());

TEST(MotionMap, AStampKeepsItsPlaceAsTheFocusMovesAndFadesSlowly) {
    MotionMap map({.half_life = 1});
    map.follow({100, -50});
    map.stamp({103, -50}, 2, {});
    const vec2 fresh = map.push_at({104, -50});
    EXPECT_GT(fresh.x, 0.7f);
    for (int tick = 0; tick < ticks_per_second; ++tick) {
        map.follow({100 + 0.13f * static_cast<float>(tick), -50});
    }
    EXPECT_NEAR(map.push_at({104, -50}).x, fresh.x / 2, 0.01f);
    map.follow({300, 0});
    map.follow({100, -50});
    EXPECT_EQ(map.push_at({104, -50}), vec2{});
}

TEST(Lawn, GrowsOnlyInItsShapeWhereTheSeedbedAllows) {
    Random random("lawn", "test");
    const Seedbed east = [](vec2 place) {
        return place.x > 5 ? std::optional(2.0f) : std::nullopt;
    };
    const MeshRef lawn =
        sow({.centre = {5, 0}, .radii = {4, 2}, .blades_per_square_metre = 50}, east, random);
    EXPECT_NEAR(static_cast<double>(lawn->vertices.size()), 50 * 3.14 * 4, 60);
    for (const Vertex& blade : lawn->vertices) {
        ASSERT_GT(blade.position.x, 5);
        ASSERT_EQ(blade.position.y, 2);
        ASSERT_LT(glm::length((on_ground(blade.position) - vec2{5, 0}) / vec2{4, 2}), 1);
    }
}

} // namespace
} // namespace benday
