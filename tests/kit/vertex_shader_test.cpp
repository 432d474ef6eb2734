#include "kit/effect_fixture.hpp"

#include <algorithm>

namespace benday {
namespace {

using namespace effect_tests;

/// Compares what a vertex shader draws with the same mesh moved by its transform.
class VertexShader : public Effect {
public:
    VertexShader() {
        renderer.set_shader_files(files);
        scene.look.ink_width = 8;
        scene.things.push_back({.mesh = block({}, vec3{4}, red)});
    }

    Thing& box() {
        return scene.things.at(1);
    }

    /// Moves the box by `offset` in each second.
    void slide(vec3 offset) {
        box().vertex_shader =
            std::make_shared<const Shader>(Shader{"slide.glsl", {{"my_velocity", offset}}});
        box().bounds_margin = glm::length(offset);
        scene.seconds = 1;
    }

    /// The picture with no vertex shader, and the box placed so.
    Image draw_placed(const Placement& placement) {
        const Thing before = box();
        box().vertex_shader = nullptr;
        box().transform = placement.matrix();
        Image image = draw();
        box() = before;
        return image;
    }

    /// Rounding may move the odd pixel of an edge.
    static constexpr int stray_pixels = 20;

    ShaderFiles files{
        {"slide.glsl", "uniform vec3 my_velocity;\n"
                       "vec3 vertex(vec3 place) { return place + my_velocity * seconds; }"},
        {"turn.glsl", "vec3 vertex(vec3 place) { return vec3(place.z, place.y, -place.x); }"},
        {"stay.glsl", "vec3 vertex(vec3 place) { return place - mesh_to_world[3].xyz; }"},
        {"tint.glsl", "vec3 material(vec3 colour, vec3 place, vec3 facing) {\n"
                      "    return place.x > 1.0 ? vec3(0.0, seconds, 0.0) : colour; }"}};
};

INSTANTIATE_TEST_SUITE_P(Shown, VertexShader,
                         testing::Values(Showing{"low", Quality::low}, Showing{"medium"},
                                         Showing{"inset", Quality::high, true}),
                         testing::PrintToStringParamName());

TEST_P(VertexShader, MovesTheSurfaceItsInkAndItsShadow) {
    const vec3 offset{4, 0, -3};
    const vec3 top{-1.5f, 4, 0};
    const vec3 shadow{3.4f, 0, -2};
    const bool has_shadows = GetParam().quality != Quality::low;
    const Colour lit_top = seen_at(top);
    const Colour shaded_ground = seen_at(shadow);
    EXPECT_EQ(shaded_ground != grey, has_shadows);

    slide(offset);
    EXPECT_EQ(seen_at(top), grey);
    EXPECT_EQ(seen_at(top + offset), lit_top);
    EXPECT_EQ(seen_at(shadow + offset), shaded_ground);

    const Image slid = draw();
    EXPECT_GT(std::ranges::count(slid.pixels, scene.look.ink), 5 * stray_pixels);
    EXPECT_LT(pixels_changed(slid, draw_placed({.at = offset})), stray_pixels);

    scene.seconds = 0;
    EXPECT_LT(pixels_changed(draw(), draw_placed({})), stray_pixels);
}

TEST_P(VertexShader, MovesTheSilhouette) {
    scene.things.push_back({.mesh = block({0, 0, 6}, {20, 12, 1}, white)});
    box().silhouette = green;
    slide({5, 0, 0});
    const Image image = draw();
    const ivec2 middle = viewport.camera.project({5, 2, 0}, viewport.area);
    std::vector<int> outlined;
    for (int x = 0; x < image.size.x; ++x) {
        if (image.at(x, middle.y).green > image.at(x, middle.y).red + 100) {
            outlined.push_back(x);
        }
    }
    ASSERT_FALSE(outlined.empty());
    EXPECT_GT(outlined.front(), viewport.area.centre().x);
    EXPECT_LT(outlined.front(), middle.x);
    EXPECT_GT(outlined.back(), middle.x);
}

TEST_P(VertexShader, TurnsTheNormalsOfTheLightAndTheOutline) {
    box().mesh = block({1, 0, 2}, {7, 3, 2}, red);
    box().vertex_shader = std::make_shared<const Shader>(Shader{"turn.glsl"});
    box().bounds_margin = 8;
    EXPECT_LT(pixels_changed(draw(), draw_placed({.yaw = 90})), stray_pixels);
}

TEST_P(VertexShader, TheMarginKeepsWhatIsMovedIntoViewFromBeingCulled) {
    const Image at_home = draw();
    box().transform = Placement{.at = {64, 0, 0}}.matrix();
    box().vertex_shader = std::make_shared<const Shader>(Shader{"stay.glsl"});
    EXPECT_EQ(seen_at({0, 4, 0}), grey);
    box().bounds_margin = 64;
    EXPECT_LT(pixels_changed(draw(), at_home), stray_pixels);
}

TEST_P(VertexShader, WorksWithAMaterialWhichSeesTheMovedPlace) {
    box().surface = Surface::glowing;
    box().material = std::make_shared<const Shader>(Shader{"tint.glsl"});
    slide({4, 0, 0});
    EXPECT_EQ(seen_at({3, 4, 0}), green);
}

TEST_P(VertexShader, MovesThingsInAFlatInset) {
    scene.viewports.clear();
    scene.insets = {{.viewport = viewport}};
    slide({5, 0, 0});
    EXPECT_EQ(seen_at({5, 4, 0}), red);
    EXPECT_EQ(seen_at({0, 4, 0}), grey);
}

TEST_P(VertexShader, AMistakeIsNamedAndKeepsTheLastGoodFile) {
    slide({5, 0, 0});
    const Image good = draw();
    files["slide.glsl"] += "\nfloat my_wrong() { return nonsense; }";
    EXPECT_THAT(error_of([&] { renderer.set_shader_files(files); }), HasSubstr("slide.glsl:3: "));
    EXPECT_EQ(pixels_changed(good, draw()), 0);

    renderer.set_shader_files({});
    EXPECT_THAT(error_of([&] { draw(); }), HasSubstr("slide.glsl: there is no such"));
}

} // namespace
} // namespace benday
