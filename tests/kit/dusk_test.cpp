#include "benday/geometry/mesh_builder.hpp"
#include "benday/platform/window.hpp"
#include "benday/render/renderer.hpp"
#include "kit/pure_colours.hpp"
#include "support/support.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

namespace benday {
namespace {

constexpr Colour clay = rgb(0xa08060);

Thing solid_block(vec3 at, vec3 size, Colour colour, Surface surface = Surface::solid) {
    MeshBuilder mesh;
    mesh.box({.size = size, .colour = colour});
    return {.mesh = mesh.build(), .transform = Placement{.at = at}.matrix(), .surface = surface};
}

/// Those that differ by more than rounding.
int pixels_changed(const Image& one, const Image& other) {
    const auto differ = [](Colour a, Colour b) {
        return std::abs(a.red - b.red) + std::abs(a.green - b.green) + std::abs(a.blue - b.blue) >
               4;
    };
    return std::transform_reduce(one.pixels.begin(), one.pixels.end(), other.pixels.begin(), 0,
                                 std::plus<>(), differ);
}

struct DuskShowing {
    std::string name;
    Quality quality = Quality::medium;
    bool in_inset = false;

    friend std::ostream& operator<<(std::ostream& out, const DuskShowing& showing) {
        return out << showing.name;
    }
};

/// A plain that runs to the horizon, in a part of the picture that does not start at its corner.
class Dusk : public testing::TestWithParam<DuskShowing> {
public:
    Dusk() {
        scene.size = {200, 120};
        set_dusk(scene.look);
        scene.look.edges.width = 6;
        scene.look.sky.is_there = false;
        scene.things = {solid_block({0, -1, 0}, {400, 1, 400}, clay, Surface::ground)};
    }

    Image draw() {
        if (GetParam().in_inset) {
            scene.insets = {{.viewport = viewport, .is_lit = true}};
        } else {
            scene.viewports = {viewport};
        }
        renderer.draw(scene);
        return renderer.picture();
    }

    Colour seen_at(vec3 point) {
        const ivec2 pixel = viewport.camera.project(point, viewport.area);
        return draw().at(pixel.x, pixel.y);
    }

    int changed_by(bool Look::* is_on) {
        scene.look.*is_on = false;
        const Image without = draw();
        scene.look.*is_on = true;
        return pixels_changed(without, draw());
    }

    Viewport viewport{
        .camera = {.eye = {0, 4, 12}, .target = {0, 3, 0}, .field_of_view = 52, .nearest = 0.5f},
        .area = {{30, 12}, {150, 96}},
        .background = white};
    Window context{{.offscreen = true}};
    Renderer renderer{GetParam().quality};
    Scene scene;
};

INSTANTIATE_TEST_SUITE_P(Everywhere, Dusk,
                         testing::Values(DuskShowing{"low", Quality::low},
                                         DuskShowing{"medium", Quality::medium},
                                         DuskShowing{"high", Quality::high},
                                         DuskShowing{"inset", Quality::high, true}),
                         testing::PrintToStringParamName());

TEST_P(Dusk, InkBoundsThingsAndLeavesFlatGroundAlone) {
    EXPECT_EQ(changed_by(&Look::edge_ink), 0);
    scene.things.push_back(solid_block({3, 0, 0}, vec3{3}, white));
    const int thin = changed_by(&Look::edge_ink);
    EXPECT_GT(thin, 30);

    scene.look.edges.width *= 5;
    EXPECT_GT(changed_by(&Look::edge_ink), thin * 5 / 4);
}

TEST_P(Dusk, CreasesAreInkedOnRequest) {
    scene.things.push_back(solid_block({0, 0, 0}, {40, 30, 1}, white));
    const int plain = changed_by(&Look::edge_ink);
    scene.look.edges.follows_normals = true;
    EXPECT_GT(changed_by(&Look::edge_ink), plain + 100);
}

TEST_P(Dusk, TheBrushTouchesOnlyTheSkyWhichDriftsWithTheClockAlone) {
    scene.look.sky.is_there = true;
    EXPECT_GT(changed_by(&Look::painted_sky), 100);
    const Image first = draw();
    scene.seconds = 30;
    EXPECT_GT(pixels_changed(first, draw()), 100);
    scene.seconds = 0;
    EXPECT_EQ(first.pixels, draw().pixels);

    scene.things.push_back(solid_block({0, 0, 0}, {40, 30, 1}, white));
    EXPECT_EQ(changed_by(&Look::painted_sky), 0);
}

TEST_P(Dusk, HazeFadesThingsWhollyIntoABackdropBeyondTheFarPlane) {
    scene.things.push_back(solid_block({0, 0, -900}, {300, 300, 1}, green, Surface::backdrop));
    EXPECT_EQ(seen_at({0, 150, -900}), green);
    const Image empty = draw();
    scene.things.push_back(solid_block({0, 0, -140}, {60, 40, 1}, red));
    // With several samples, a pixel on the horizon has one fog for ground from near to very far.
    EXPECT_LE(pixels_changed(empty, draw()), GetParam().quality == Quality::high ? 3 : 0);

    scene.things.back() = solid_block({0, 0, -60}, {60, 40, 1}, red, Surface::glowing);
    EXPECT_GT(seen_at({0, 10, -60}).blue, 40);
    scene.look.haze = false;
    EXPECT_EQ(seen_at({0, 10, -60}), red);
}

TEST_P(Dusk, OnlyShadeIsTintedBlue) {
    EXPECT_EQ(changed_by(&Look::shadow_tint), 0);
    scene.look.toward_sun = {0, 1, -1};
    scene.things.push_back(solid_block({0, 0, 0}, vec3{4}, clay));
    const Colour tinted = seen_at({0, 2, 2});
    scene.look.shadow_tint = false;
    EXPECT_GT(tinted.blue, seen_at({0, 2, 2}).blue + 10);
}

TEST_P(Dusk, SaturationSpreadsTheChannels) {
    const Colour boosted = seen_at({0, 0, 2});
    scene.look.saturation = false;
    EXPECT_EQ(seen_at({0, 0, 2}), clay);
    EXPECT_GT(boosted.red, clay.red);
    EXPECT_LT(boosted.blue, clay.blue);
}

TEST_P(Dusk, ABellyWidensAThingAndItsSilhouette) {
    Thing eater = solid_block({0, 0, 0}, {2, 4, 2}, green);
    eater.belly = {.swell = 2, .centre = {0, 4, 0}, .reach = 3};
    eater.silhouette = red;
    scene.things.push_back(eater);
    EXPECT_LT(seen_at({2, 3.5f, 1}).red, 40);

    scene.things.push_back(solid_block({0, 0, 6}, {20, 20, 1}, white));
    const auto outline = [&] {
        return std::ranges::count_if(
            draw().pixels, [](Colour pixel) { return pixel.red > 200 && pixel.green < 90; });
    };
    const auto swollen = outline();
    scene.look.belly = false;
    EXPECT_GT(swollen, outline() * 11 / 10);
}

TEST_P(Dusk, NothingJumpsWhenTheOriginMoves) {
    constexpr vec3 shift{96, 0, -96};
    scene.look.sky.is_there = true;
    scene.things.push_back(solid_block({-2, 0, 2}, {2, 4, 2}, green));
    const Image before = draw();
    viewport.camera.eye += shift;
    viewport.camera.target += shift;
    for (Thing& thing : scene.things) {
        thing.transform = Placement{.at = shift}.matrix() * thing.transform;
    }
    EXPECT_LT(pixels_changed(before, draw()), 5);
}

} // namespace
} // namespace benday
