#include "benday/ui/chalk.hpp"
#include "benday/ui/minimap.hpp"
#include "kit/picture_fixture.hpp"

namespace benday::picture_tests {
namespace {

TEST_F(Picture, TheOutlineIsAsThickAtAnyDistanceScaleOrMirroring) {
    const ivec2 five_pixels{5, 5};
    EXPECT_EQ(ink_widths({}), five_pixels);
    EXPECT_EQ(ink_widths({.at = {0, 0, -40}}), five_pixels);
    EXPECT_EQ(ink_widths({.scale = {0.3f, 3, 0.3f}}), five_pixels);
    EXPECT_EQ(ink_widths({.scale = {-1, 1, 1}}), five_pixels);
}

TEST_F(Picture, AHiddenThingShowsAsAnOutlineOnlyWhereItIsHidden) {
    const Placement wall{.at = {1.5f, 0, 2}, .scale = {3, 3, 0.2f}};
    scene.things = {{.mesh = cube(red), .surface = Surface::glowing, .silhouette = green},
                    {.mesh = cube(white), .transform = wall.matrix()}};
    const auto is_greenish = [](Colour pixel) {
        return pixel.green > pixel.red + 100;
    };
    // The cube's front runs from pixel 145 to 215.
    for (const Quality quality : {Quality::medium, Quality::high}) {
        const Image image = draw(quality);
        EXPECT_EQ(image.at(160, 180), red);
        EXPECT_EQ(image.at(200, 180), image.at(260, 180));
        EXPECT_GT(std::ranges::count_if(image.pixels, is_greenish), 50);
        for (int x = 0; x < 175; ++x) {
            EXPECT_FALSE(is_greenish(image.at(x, 180)));
        }
    }
    EXPECT_EQ(draw().at(215, 180), green);

    scene.look.see_through = false;
    EXPECT_EQ(count(draw(), green), 0);
}

TEST_F(Picture, TheOutlineOfAHiddenFigureLeavesOutTheSeamsOfItsParts) {
    const Placement wall{.at = {0, 0, 2}, .scale = {4, 4, 0.2f}};
    scene.things = {{.mesh = cube(white), .transform = wall.matrix()}};
    for (const float x : {-0.3f, 0.3f}) {
        scene.things.push_back({.mesh = cube(red),
                                .transform = Placement{.at = {x, 0, 0}}.matrix(),
                                .silhouette = green});
    }
    const Image image = draw();
    int lines = 0;
    for (int x = 1; x < 360; ++x) {
        lines += image.at(x, 180) == green && image.at(x - 1, 180) != green ? 1 : 0;
    }
    EXPECT_EQ(lines, 2);
}

TEST_F(Picture, ACardThatCoversAPlayerFadesWithWhatIsOnIt) {
    constexpr Colour blue = rgb(0x0000ff);
    scene.things = {{.mesh = cube(red), .surface = Surface::glowing, .silhouette = green}};
    Canvas canvas({});
    canvas.begin(scene);
    const vec2 middle = canvas.size() / 2.0f;
    canvas.card(centred(middle, {500, 500}), {.fill = blue, .see_through = true});
    canvas.fill(centred(middle + vec2{200, 0}, {40, 40}), ink_colour);
    canvas.card({{10, 10}, {150, 150}}, {.fill = blue, .see_through = true});
    for (const Quality quality : {Quality::low, Quality::medium, Quality::high}) {
        const Image image = draw(quality);
        EXPECT_GT(image.at(180, 180).red, 170);
        EXPECT_GT(image.at(255, 180).red, 80) << "what is on the card";
        EXPECT_EQ(image.at(30, 30), blue) << "a card that covers nobody";
        EXPECT_EQ(count(image, green), 0);
    }
    scene.things.front().fades_cards = false;
    EXPECT_EQ(draw().at(180, 180), blue);
    EXPECT_EQ(draw().at(255, 180), ink_colour);
}

TEST_F(Picture, AMinimapFadesAsOneByDegreesAsAPlayerWalksUnderIt) {
    constexpr Colour blue = rgb(0x0000ff);
    const Minimap map{.metres = 10, .side = 400, .background = blue};
    Canvas canvas({});
    canvas.begin(scene);
    map.draw(canvas, {480, 280});
    int last = 0;
    for (int step = 0; step <= 20; ++step) {
        const Placement walked{.at = {-0.8f + 0.08f * static_cast<float>(step), 0, 0}};
        scene.things = {{.mesh = cube(red), .transform = walked.matrix(), .silhouette = green}};
        const int shown = draw().at(310, 130).red;
        EXPECT_TRUE(step > 0 || shown == 0);
        EXPECT_GE(shown, last);
        EXPECT_LT(shown - last, 70);
        last = shown;
    }
    EXPECT_GT(last, 120);
}

TEST_F(Picture, LowKeepsInkCrisp) {
    scene.size = {720, 720};
    scene.viewports.front().area = scene.whole();
    scene.look.ink_width = 1.6f;
    scene.things = {{.mesh = cube(white),
                     .transform = Placement{.roll = 20, .scale = vec3{3}}.matrix(),
                     .surface = Surface::glowing}};
    const Image image = draw(Quality::low);
    const auto is_dark = [](Colour pixel) {
        return pixel.green < 70;
    };
    const auto is_grey = [](Colour pixel) {
        return pixel.green >= 70 && pixel.green < 215;
    };
    const auto dark = std::ranges::count_if(image.pixels, is_dark);
    EXPECT_GT(dark, count(draw(), scene.look.ink) * 3 / 4);
    EXPECT_LT(std::ranges::count_if(image.pixels, is_grey), dark / 2);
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

} // namespace
} // namespace benday::picture_tests
