#include "benday/platform/window.hpp"
#include "benday/render/renderer.hpp"
#include "benday/ui/canvas.hpp"
#include "benday/ui/icon.hpp"
#include "kit/pure_colours.hpp"
#include "support/support.hpp"

#include <algorithm>
#include <numeric>
#include <set>

namespace benday {
namespace {

constexpr Colour black = rgb(0x000000);

class Sprites : public testing::Test {
public:
    /// A red square, from 40 to 60 each way, that fills its image to the border.
    static Sprite square(Outline outline = {}) {
        return {.image = std::make_shared<const Image>(Image{{20, 20}, std::vector(400, red)}),
                .corner = {40, 40},
                .across = {20, 0},
                .down = {0, 20},
                .outline = outline};
    }

    Image draw() {
        renderer.draw(scene);
        return renderer.picture();
    }

    Window window{{.size = {64, 64}, .offscreen = true}};
    Renderer renderer{Quality::medium};
    Scene scene{.size = {960, 720}, .background = black};
};

TEST_F(Sprites, NothingIsLostOfALargeOneThatIsMostlyClear) {
    static constexpr ivec2 size{300, 210};
    for_all([this] {
        Image specks{size, std::vector<Colour>(std::size_t{size.x} * size.y, Colour{0, 0, 0, 0})};
        const ivec2 speck{32 * any_int(1, 9) - any_int(0, 1), 32 * any_int(1, 6) - any_int(0, 1)};
        specks.pixels[speck.y * size.x + speck.x] = red;
        scene.sprites = {{.image = std::make_shared<const Image>(std::move(specks)),
                          .corner = {10.5f, 10.5f},
                          .across = {size.x, 0},
                          .down = {0, size.y}}};
        const Image image = draw();
        const auto lit = std::ssize(image.pixels) - std::ranges::count(image.pixels, black);
        require(lit == 4, "filtering spreads the speck over four pixels");
        require(image.at(speck.x + 10, speck.y + 10) != black, "it is in its place");
    });
}

TEST_F(Sprites, AnOutlineLiesBehindItsSpriteAndPastItsBorderWithHardEdges) {
    scene.sprites = {square({green, 5})};
    const Image image = draw();
    EXPECT_EQ(std::ranges::count(image.pixels, red), 400);
    for (int along = 30; along < 70; ++along) {
        const bool is_in_line = along >= 35 && along < 65;
        const Colour outside = is_in_line ? green : black;
        const Colour wanted = along >= 40 && along < 60 ? red : outside;
        EXPECT_EQ(image.at(along, 50), wanted) << along;
        EXPECT_EQ(image.at(50, along), wanted) << along;
    }
    EXPECT_EQ(image.at(37, 37), green);
    EXPECT_EQ(image.at(35, 35), black) << "a corner is no wider than a side";
}

TEST_F(Sprites, AnOutlineFollowsAHoleAndKeepsItsWidthWhenStretched) {
    Sprite frame = square({green, 2});
    Image holed = *frame.image;
    for (int y = 4; y < 16; ++y) {
        std::fill_n(holed.pixels.begin() + std::ptrdiff_t{20} * y + 4, 12, Colour{});
    }
    frame.image = std::make_shared<const Image>(holed);
    frame.down = {0, 200};
    scene.sprites = {frame};
    const Image image = draw();
    EXPECT_EQ(image.at(45, 140), green);
    EXPECT_EQ(image.at(46, 140), black);
    EXPECT_EQ(image.at(50, 38), green);
    EXPECT_EQ(image.at(50, 37), black);
}

TEST_F(Sprites, WidthZeroIsThePlainSpriteEvenWhereItIsSeeThrough) {
    Sprite soft = square();
    soft.image =
        std::make_shared<const Image>(Image{{2, 2}, {red, Colour{}, Colour{100, 0, 0, 100}, red}});
    soft.across = {33.3f, 9};
    scene.sprites = {soft};
    const Image plain = draw();
    scene.sprites[0].outline = {green, 0};
    EXPECT_TRUE(draw().pixels == plain.pixels);
    scene.sprites[0].outline.width = 1;
    EXPECT_FALSE(draw().pixels == plain.pixels);
}

TEST_F(Sprites, ClipsNestAndEndWithTheirScope) {
    Canvas canvas(project_folder() / "data/icons");
    canvas.begin(scene);
    {
        const Canvas::Scope outer = canvas.clip({{10, 10}, {50, 50}});
        const Canvas::Scope moved = canvas.place({.at = {30, 40}});
        const Canvas::Scope inner = canvas.clip({.size = {100, 100}});
        canvas.fill({{-500, -500}, {2000, 2000}}, red);
    }
    canvas.fill({{200, 200}, {10, 10}}, green);
    const Image image = draw();
    EXPECT_EQ(std::ranges::count(image.pixels, red), 30 * 20);
    EXPECT_EQ(image.at(30, 40), red);
    EXPECT_EQ(std::ranges::count(image.pixels, green), 100);
}

TEST_F(Sprites, ADrawingIsOneLayerInItsOwnPlaceWithNothingOfItsNeighbours) {
    const Scratch art;
    art.write("sheet.svg", R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="-50 -50 100 100">
        <path id="left" fill="currentColor" d="M-20-30h20v30h-20z"/>
        <path id="right" fill="#00f" d="M0-30h20v30H0z"/></svg>)");
    Canvas canvas(art.folder());
    canvas.begin(scene);
    const Canvas::Scope placed = canvas.place({.at = {100, 100}, .scale = 2});
    canvas.drawing(
        {.file = "sheet", .layer = "left", .zoom = 2, .colour = red, .outline = {green, 3}});
    const Image image = draw();
    EXPECT_EQ(std::ranges::count(image.pixels, red), 40 * 60);
    EXPECT_EQ(image.at(60, 40), red);
    EXPECT_EQ(image.at(102, 70), green);
    EXPECT_EQ(image.at(103, 70), black);
    EXPECT_TRUE(std::ranges::all_of(image.pixels, [](Colour pixel) { return pixel.blue == 0; }));
    canvas.drawing({.file = "sheet", .layer = "right", .tint = rgb(0xffff80)});
    EXPECT_EQ(draw().at(120, 70), rgb(0x000080));
    EXPECT_THAT(error_of([&] { canvas.drawing({.file = "sheet", .layer = "top"}); }),
                HasSubstr("sheet.svg: has no layer top"));
}

TEST_F(Sprites, APreloadedDrawingStaysRasterisedWhileItIsNotDrawn) {
    const Scratch folder;
    folder.write("dot.svg", R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">
        <path id="dot" d="M0 0h9v9H0z"/></svg>)");
    Canvas canvas(folder.folder());
    const Drawing art{.file = "dot", .layer = "dot"};
    canvas.begin(scene);
    canvas.drawing(art);
    const ImageRef first = scene.sprites.back().image;
    for (int frame = 0; frame < 1000; ++frame) {
        canvas.begin(scene);
        canvas.preload(art);
    }
    EXPECT_EQ(scene.sprites.size(), 1U);
    canvas.drawing(art);
    EXPECT_EQ(scene.sprites.back().image, first);
}

TEST_F(Sprites, ManyImagesShareADrawAndNoneBleedsIntoAnother) {
    const auto colour_of = [](int index) {
        return rgb(0x010000 * index + 0x00ff00 * (index % 2));
    };
    for (int index = 0; index < 200; ++index) {
        const ivec2 size{2 + index % 7, 2 + index % 5};
        const std::vector texels(static_cast<std::size_t>(size.x) * size.y, colour_of(index));
        scene.sprites.push_back({.image = std::make_shared<const Image>(Image{size, texels}),
                                 .corner = 40 * ivec2{index % 20, index / 20},
                                 .across = {40, 0},
                                 .down = {0, 40}});
    }
    EXPECT_EQ(renderer.draw(scene).draws, 1);
    const Image image = renderer.picture();
    for (int index = 0; index < 200; ++index) {
        EXPECT_EQ(std::ranges::count(image.pixels, colour_of(index)) % (40 * 40), 0) << index;
        EXPECT_EQ(image.at(40 * (index % 20), 40 * (index / 20)), colour_of(index));
    }
}

TEST_F(Sprites, AFullAtlasStartsAgainOrOverflowsAndLosesNothing) {
    constexpr int side = 690;
    std::vector<ImageRef> images;
    for (std::uint32_t index = 1; index <= 40; ++index) {
        images.push_back(std::make_shared<const Image>(
            Image{ivec2{side}, std::vector(std::size_t{side} * side, rgb(index))}));
    }
    // A few at a time fill it by turns, and all at once cannot fit.
    for (const auto [first, count] :
         {std::array{0, 3}, {2, 3}, {1, 4}, {6, 12}, {0, 40}, {38, 2}}) {
        scene.sprites.clear();
        for (int index = first; index < first + count; ++index) {
            scene.sprites.push_back({.image = images[index],
                                     .corner = {20 * index, 0},
                                     .across = {20, 0},
                                     .down = {0, 20}});
        }
        const Image image = draw();
        for (int index = first; index < first + count; ++index) {
            EXPECT_EQ(image.at(20 * index + 19, 19), rgb(index + 1));
        }
    }
}

TEST_F(Sprites, ANumberThatCountsPaintsEachDigitOnce) {
    Canvas canvas({});
    std::set<ImageRef> images;
    for (int number = 0; number < 300; ++number) {
        scene.clear();
        canvas.begin(scene);
        canvas.text("$ " + std::to_string(number), {100, 100}, Align::left, {.outline = 2});
        for (const Sprite& sprite : scene.sprites) {
            images.insert(sprite.image);
        }
    }
    EXPECT_EQ(images.size(), 2U * 11) << "an outline and a letter for each of 11 glyphs";
}

TEST_F(Sprites, TextOfGlyphsLiesWhereOneImageOfItWould) {
    Canvas canvas({});
    const auto first_words = [&](const std::string& text) {
        scene.clear();
        canvas.begin(scene);
        canvas.text(text, {20, 60}, Align::left, {.size = 60, .colour = white, .outline = 3});
        const Image image = draw();
        std::vector<int> greens;
        for (int y = 0; y < 120; ++y) {
            for (int x = 0; x < 260; ++x) {
                greens.push_back(image.at(x, y).green);
            }
        }
        return greens;
    };
    const std::vector<int> whole = first_words("Wavy AVA jugs, and x");
    const std::vector<int> of_glyphs = first_words("Wavy AVA jugs, and 1");
    const auto far_apart = [](int one, int other) {
        return std::abs(one - other) > 70;
    };
    EXPECT_GT(std::ranges::count(whole, 255), 2000);
    EXPECT_LT(std::transform_reduce(whole.begin(), whole.end(), of_glyphs.begin(), 0, std::plus(),
                                    far_apart),
              20);
}

TEST(Icon, IsPaintedAtAboutTheSizeAskedFor) {
    const Scratch scratch;
    scratch.write("dot.svg", R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2">
                                <circle cx="1" cy="1" r="1" fill="#ff0000"/></svg>)");
    const ImageRef icon = paint_icon(scratch.folder(), "dot", 64);
    EXPECT_NEAR(icon->size.x, 64, 8);
    EXPECT_EQ(icon->size.y, icon->size.x);
    EXPECT_EQ(icon->at(icon->size.x / 2, icon->size.y / 2), red);
    EXPECT_EQ(icon->at(6, 6).alpha, 0);
}

} // namespace
} // namespace benday
