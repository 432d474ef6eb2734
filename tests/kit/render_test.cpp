#include "benday/geometry/mesh_builder.hpp"
#include "benday/platform/window.hpp"
#include "benday/render/internal/program.hpp"
#include "benday/render/renderer.hpp"
#include "benday/ui/chalk.hpp"
#include "benday/ui/minimap.hpp"
#include "kit/pure_colours.hpp"
#include "support/support.hpp"

#include <algorithm>

namespace benday {
namespace {

MeshRef cube(Colour colour) {
    MeshBuilder builder;
    builder.box({.at = {0, -0.5f, 0}, .colour = colour});
    return builder.build();
}

int count(const Image& image, Colour colour) {
    return static_cast<int>(std::ranges::count(image.pixels, colour));
}

class Picture : public testing::Test {
public:
    Picture() {
        scene.size = {360, 360};
        scene.look.dither = false;
        scene.look.posterize = false;
        scene.look.ink_width = 10;
        scene.viewports = {
            {.camera = {.eye = {0, 0, 10}}, .area = scene.whole(), .background = white}};
    }

    Image draw(Quality quality = Quality::medium) const {
        Renderer renderer(quality);
        renderer.draw(scene);
        return renderer.picture();
    }

    /// The ink on one side of the middle row, and of the middle column.
    ivec2 ink_widths(const Placement& placement) {
        scene.things = {
            {.mesh = cube(red), .transform = placement.matrix(), .surface = Surface::glowing}};
        const Image image = draw();
        EXPECT_EQ(image.at(180, 180), red);
        ivec2 widths{};
        for (int step = 0; step < 180; ++step) {
            widths.x += image.at(step, 180) == scene.look.ink ? 1 : 0;
            widths.y += image.at(180, step) == scene.look.ink ? 1 : 0;
        }
        return widths;
    }

    /// A white floor seen from above and south, with a slab over it that shades all in view.
    void stand_in_shade(float east) {
        MeshBuilder floor;
        floor.patch(rectangle_points(vec2{-50}, vec2{50}), 0, white);
        const Placement slab{.at = scene.look.toward_sun * 25.0f, .scale = {18, 0.2f, 18}};
        scene.things = {{.mesh = floor.build(), .surface = Surface::ground},
                        {.mesh = cube(red), .transform = slab.matrix()}};
        scene.viewports[0].camera = {.eye = {east, 12, 12}, .target = {east, 0, 0}};
    }

    Window context{{.offscreen = true}};
    Scene scene;
};

TEST_F(Picture, TheOutlineIsAsThickAtAnyDistanceScaleOrMirroring) {
    const ivec2 five_pixels{5, 5};
    EXPECT_EQ(ink_widths({}), five_pixels);
    EXPECT_EQ(ink_widths({.at = {0, 0, -40}}), five_pixels);
    EXPECT_EQ(ink_widths({.scale = {0.3f, 3, 0.3f}}), five_pixels);
    EXPECT_EQ(ink_widths({.scale = {-1, 1, 1}}), five_pixels);
}

TEST_F(Picture, AHiddenThingShowsAsASilhouetteOnlyWhereItIsHidden) {
    const Placement wall{.at = {1.5f, 0, 2}, .scale = {3, 3, 0.2f}};
    scene.things = {{.mesh = cube(red), .surface = Surface::glowing, .silhouette = green},
                    {.mesh = cube(white), .transform = wall.matrix()}};
    const Image image = draw();
    EXPECT_EQ(image.at(160, 180), red);
    EXPECT_EQ(image.at(200, 180), green);
    EXPECT_NE(image.at(260, 180), green);

    scene.look.see_through = false;
    EXPECT_EQ(count(draw(), green), 0);
}

TEST_F(Picture, SilhouettesShowThroughTheHudOnEveryQuality) {
    scene.things = {{.mesh = cube(red), .silhouette = green}};
    Canvas canvas({});
    canvas.begin(scene);
    canvas.card({.size = canvas.size() * vec2{0.5f, 1}}, {.see_through = true});
    canvas.card({.corner = canvas.size() / 2.0f, .size = canvas.size()});
    for (const Quality quality : {Quality::low, Quality::medium, Quality::high}) {
        const Image image = draw(quality);
        EXPECT_EQ(image.at(165, 165), green);
        EXPECT_EQ(image.at(195, 195), paper_colour);
        EXPECT_NE(image.at(195, 165), green);
    }
}

TEST_F(Picture, ShadowsAreVioletAndDottedExceptOnLow) {
    stand_in_shade(0);
    scene.look.dot_cells = 8;
    const Image image = draw();
    EXPECT_GT(count(image, rgb(0xb2ade0)) + count(image, rgb(0xb3ade0)), 60'000);
    EXPECT_GT(count(image, rgb(0x857abd)), 20'000);
    EXPECT_EQ(count(draw(Quality::low), white), 360 * 360);
}

TEST_F(Picture, DotsKeepTheirPlaceOnTheGroundAsTheCameraPans) {
    scene.look.dot_cells = 30;
    const auto dots_along_the_ground = [&](float east) {
        stand_in_shade(east);
        const Image image = draw();
        std::vector<int> reds;
        for (int step = -100; step <= 100; ++step) {
            const ivec2 pixel =
                scene.viewports[0].camera.project({0.02f * step, 0, 0}, scene.whole());
            reds.push_back(image.at(pixel.x, pixel.y).red);
        }
        return reds;
    };
    const std::vector<int> before = dots_along_the_ground(0);
    const std::vector<int> after = dots_along_the_ground(0.6f);
    ASSERT_GT(std::ranges::max(before) - std::ranges::min(before), 40);
    int moved = 0;
    for (std::size_t index = 0; index < before.size(); ++index) {
        moved += std::abs(before[index] - after[index]) > 30 ? 1 : 0;
    }
    EXPECT_LT(moved, 8);
}

TEST_F(Picture, TheMinimapSeesMarkersAndTheWorldDoesNot) {
    const Minimap map{.metres = 10, .side = 200, .background = white};
    scene.things = {{.mesh = cube(red), .surface = Surface::glowing},
                    map.marker(cube(green), {}, 0, 40)};
    EXPECT_EQ(count(draw(), green), 0);

    const int red_in_world = count(draw(), red);
    Canvas canvas({});
    canvas.begin(scene);
    map.draw(canvas, {});
    EXPECT_GT(count(draw(), green), 150);
    EXPECT_EQ(count(draw(), red), red_in_world);
}

TEST_F(Picture, OnlyHighSmoothsEdges) {
    scene.look.outline = false;
    scene.things = {{.mesh = cube(red),
                     .transform = Placement{.roll = 20}.matrix(),
                     .surface = Surface::glowing}};
    const auto blended = [](const Image& image) {
        return 360 * 360 - count(image, red) - count(image, white);
    };
    EXPECT_EQ(blended(draw(Quality::medium)), 0);
    EXPECT_GT(blended(draw(Quality::high)), 100);
}

TEST_F(Picture, ALookThatKeepsChangingIsDrawnAsAFreshOneWouldBe) {
    stand_in_shade(0);
    Renderer renderer(Quality::medium);
    for (int change = 0; change < 16; ++change) {
        scene.look.shade = vec3{0.05f * static_cast<float>(change)};
        renderer.draw(scene);
    }
    const Colour lit = to_colour(scene.look.shade);
    EXPECT_GT(count(draw(), lit), 1000);
    EXPECT_EQ(count(renderer.picture(), lit), count(draw(), lit));
}

TEST_F(Picture, TheInsideOfATwoSidedBoxIsNotCoveredByItsHull) {
    Mesh open = *cube(red);
    std::vector<vec3> positions;
    positions.reserve(open.vertices.size());
    for (const Vertex& vertex : open.vertices) {
        positions.push_back(vertex.position);
    }
    std::erase_if(open.indices,
                  [&](std::uint32_t index) { return open.vertices[index].normal.z > 0.5f; });
    open.hull = {};
    add_to_hull(open.hull, positions, open.indices);
    open.is_two_sided = true;
    scene.things = {{.mesh = std::make_shared<const Mesh>(open), .surface = Surface::glowing}};
    EXPECT_EQ(draw().at(180, 180), red);
}

TEST_F(Picture, OwnShadersShowAndAMistakeKeepsTheLastGoodOnes) {
    ShaderFiles files{{"tint.glsl", "uniform vec4 my_tint;\nvec3 material(vec3 colour, vec3 place, "
                                    "vec3 facing) { return my_tint.rgb; }"},
                      {"swap.glsl", "vec4 screen_pass(vec2 place) { return metres_at(place) < 11.0 "
                                    "? colour_at(place).rbga : vec4(1, 0, 0, 1); }"}};
    scene.things = {
        {.mesh = cube(red),
         .surface = Surface::glowing,
         .material = std::make_shared<const Shader>(Shader{"tint.glsl", {{"my_tint", green}}})}};
    scene.screen_passes = {{"swap.glsl"}};
    for (const Quality quality : {Quality::low, Quality::high}) {
        Renderer renderer(quality);
        EXPECT_THAT(error_of([&] { renderer.draw(scene); }),
                    HasSubstr("tint.glsl: there is no such"));
        renderer.set_shader_files(files);
        renderer.draw(scene);
        ShaderFiles broken = files;
        broken["swap.glsl"] += "\nfloat my_wrong() { return nonsense; }";
        EXPECT_THAT(error_of([&] { renderer.set_shader_files(broken); }), HasSubstr("swap.glsl"));
        renderer.draw(scene);
        EXPECT_EQ(renderer.picture().at(180, 180), rgb(0x0000ff));
        EXPECT_EQ(renderer.picture().at(5, 5), red);
    }
}

TEST_F(Picture, ChalkShowsInFrontOfWhatWouldHideIt) {
    scene.things = {{.mesh = cube(red)}};
    Chalk chalk(scene.viewports.front());
    chalk.pick(green, 8);
    chalk.line({-2, 0, -5}, {2, 0, -5});
    chalk.line({0, -1, -5}, {0, -1, 50});
    chalk.add_to(scene);
    const Image image = draw();
    EXPECT_EQ(image.at(180, 180), green);
    EXPECT_NE(image.at(180, 185), green);
    EXPECT_EQ(image.at(180, 330), green);
}

TEST_F(Picture, TheDeclaredShaderVariantsCompile) {
    const ShaderFiles files = built_in_shaders();
    ASSERT_GT(all_variants(files).size(), 32U);
    for (const ShaderVariant& variant : all_variants(files)) {
        EXPECT_EQ(error_of([&] { const Program program(files, variant); }), "no error");
    }
}

TEST_F(Picture, AShaderErrorNamesTheFileAndLineThroughIncludes) {
    ShaderFiles files{{"test.vert", "void main() {}"},
                      {"test.frag", "#include \"shared.glsl\"\n#include \"shared.glsl\"\nvoid "
                                    "main() {\n#ifdef BAD\nwrong = 1;\n#endif\n}"},
                      {"shared.glsl", "\nfloat one() { return 1.0; }"}};
    const auto error = [&](const ShaderVariant& variant) {
        return error_of([&] { const Program program(files, variant); });
    };
    EXPECT_EQ(error({"test"}), "no error");
    EXPECT_THAT(error({"test", {"BAD"}}), testing::StartsWith("test.frag:5: "));

    files["shared.glsl"] = "\nfloat one() { return two; }";
    EXPECT_THAT(error({"test"}), testing::StartsWith("shared.glsl:2: "));
    files["shared.glsl"] = "#include \"absent.glsl\"";
    EXPECT_THAT(error({"test"}), testing::StartsWith("shared.glsl:1: there is no shader file"));
}

} // namespace
} // namespace benday
