#include "benday/paint/wet_coat.hpp"
#include "kit/effect_fixture.hpp"

namespace benday {
namespace {

using namespace effect_tests;

/// The floor has UVs here.
class ArenaEffect : public Effect {
public:
    ArenaEffect() {
        floor().mesh = surface->atlas().mesh;
    }

    Thing& floor() {
        return scene.things.front();
    }

    void dab(vec2 place, int team) {
        const auto spot = surface->cast(raised(place, 1), raised(place, -1));
        map.dab(spot.value_or(Paintable::Spot{}), 2, team);
        floor().paint = coat.picture();
    }

    std::shared_ptr<const Paintable> surface =
        std::make_shared<const Paintable>(*sheet(20, 0, grey), Paintable::Settings{});
    PaintMap map{surface};
    WetCoat coat{map};
};

TEST_P(ArenaEffect, PaintShowsWhereItWasDabbedInEachTeamsColour) {
    scene.look.wet_paint = {.colours = {red, green}, .sheen = 0};
    expect_switched_by(&Look::paint, [&] {
        dab({-5, 3}, 0);
        dab({5, -3}, 1);
    });
    scene.look.paint = true;
    EXPECT_GT(seen_at({-5, 0, 3}).red, 220);
    EXPECT_GT(seen_at({5, 0, -3}).green, 220);
    EXPECT_EQ(seen_at({5, 0, 3}), grey);
}

TEST_P(ArenaEffect, OnlyChangedPaintIsUploaded) {
    dab({-5, 3}, 0);
    const ivec2 size = surface->atlas().size;
    EXPECT_EQ(renderer.draw(scene).live_texels, size.x * size.y);
    EXPECT_EQ(renderer.draw(scene).live_texels, 0);
    dab({5, 3}, 1);
    EXPECT_THAT(renderer.draw(scene).live_texels,
                testing::AllOf(testing::Gt(0), testing::Le(9 * 16 * 16)));
    EXPECT_NE(seen_at({5, 0, 3}), grey);
}

TEST_P(ArenaEffect, ALightmapFeedsTheBands) {
    scene.look.baked_light = {.sky = vec3{1}, .tint = 0};
    const auto seen_under = [&](Colour light) {
        floor().lightmap = one_texel(light);
        return seen_at({});
    };
    const Colour shade = to_colour(scene.look.shade * (128.0f / 255));
    EXPECT_EQ(seen_under(white), grey);
    EXPECT_EQ(seen_under(rgb(0xa0a0a0)), to_colour(vec3{scene.look.half_light * 128 / 255}));
    EXPECT_EQ(seen_under(rgb(0x404040)), shade);
    EXPECT_EQ(seen_under(with_opacity(white, 0)), shade);
    scene.look.lightmap = false;
    EXPECT_EQ(seen_at({}), grey);
}

TEST_P(ArenaEffect, OcclusionDarkens) {
    expect_switched_by(&Look::ambient_occlusion, [&] { floor().occlusion = one_texel(grey); });
}

TEST_P(ArenaEffect, TheGradientGoesByHeightInTheWorld) {
    scene.look.toward_sun = {0, 0.3f, 1};
    scene.look.gradient = {.low = 1, .high = 5, .at_low = {1, 0, 0}, .at_high = {0, 0, 1}};
    scene.things.push_back({.mesh = block({0, -9, 0}, {8, 7, 1}, white),
                            .transform = Placement{.at = {0, 9, 0}}.matrix()});
    expect_switched_by(&Look::height_gradient, [&] { scene.things.back().has_gradient = true; });
    scene.look.height_gradient = true;
    EXPECT_EQ(seen_at({0, 0.6f, 0.5f}), red);
    EXPECT_NEAR(seen_at({0, 3, 0.5f}).blue, 128, 14);
    EXPECT_EQ(seen_at({0, 6, 0.5f}), rgb(0x0000ff));
}

TEST_P(ArenaEffect, ARippleBendsOnlyWhatIsBehindItsRing) {
    for (const float x : {-4.0f, -2.0f, 2.0f, 4.0f, 10.0f}) {
        scene.things.push_back({.mesh = block({x, 0, 0}, {0.8f, 0.2f, 9}, green)});
    }
    expect_switched_by(&Look::hit_ripple, [&] { scene.ripples = {{.radius = 5}}; });
    const std::array untouched{seen_at({}), seen_at({10, 0.2f, 0})};
    scene.look.hit_ripple = true;
    EXPECT_THAT(untouched, testing::ElementsAre(seen_at({}), seen_at({10, 0.2f, 0})));
}

TEST_P(ArenaEffect, ASmearDragsOnlyTheTrailingSide) {
    MeshBuilder ball;
    ball.ball({.radii = vec3{2}, .colour = green, .sides = 16});
    scene.things.push_back(
        {.mesh = ball.build(), .transform = Placement{.at = {0, 3, 0}, .yaw = 70}.matrix()});
    expect_switched_by(&Look::smear, [&] { scene.things.back().smear.drag = {-6, 0, 0}; });
    scene.look.smear = true;
    EXPECT_LT(seen_at({-2.9f, 3, 0}).red, 60);
    EXPECT_GT(seen_at({2.9f, 3, 0}).red, 60);
}

TEST_P(ArenaEffect, ABentMeshFollowsItsJoints) {
    MeshBuilder tube;
    tube.lathe({.profile = {{0.8f, 0}, {0.8f, 3}, {0.8f, 6}}, .colour = green});
    Bend bend{.spacing = 3};
    for (const float x : {0.0f, 3.0f, 6.0f}) {
        bend.joints.push_back(Placement{.at = {x, 1, 0}, .roll = -90}.matrix());
    }
    scene.things.push_back({.mesh = tube.build(), .bend = std::make_shared<const Bend>(bend)});
    EXPECT_EQ(seen_at({5, 1, 0}).red, 0);
    EXPECT_EQ(seen_at({0, 5, 0}), grey);
}

INSTANTIATE_TEST_SUITE_P(Shown, ArenaEffect,
                         testing::Values(Showing{"low", Quality::low}, Showing{"medium"},
                                         Showing{"high", Quality::high},
                                         Showing{"inset", Quality::medium, true}),
                         testing::PrintToStringParamName());

} // namespace
} // namespace benday
