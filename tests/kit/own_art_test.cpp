#include "benday/core/files.hpp"
#include "benday/platform/window.hpp"
#include "benday/render/renderer.hpp"
#include "benday/ui/canvas.hpp"
#include "benday/ui/picture.hpp"
#include "support/support.hpp"

namespace benday {
namespace {

std::string dejavu(const std::string& face) {
    return read_bytes("/usr/share/fonts/truetype/dejavu/DejaVu" + face + ".ttf", 10 * megabyte);
}

/// Where a table starts.
std::size_t table_of(std::string_view font, std::string_view tag) {
    std::size_t offset = 0;
    for (const char byte : font.substr(font.find(tag) + 8, 4)) {
        offset = offset << 8U | static_cast<unsigned char>(byte);
    }
    return offset;
}

struct Specimen {
    float width = 0;
    double ink = 0; ///< In pixels.
    bool is_whole = false;
};

Specimen specimen_of(Canvas& canvas, std::string_view text) {
    Scene scene{.size = {960, 720}};
    canvas.begin(scene);
    canvas.text(text, {}, Align::left, {.size = 100});
    Specimen specimen{.width = canvas.measure(text, {.size = 100}).x,
                      .is_whole = canvas.misprints().empty()};
    for (const Colour pixel : scene.sprites.back().image->pixels) {
        specimen.ink += pixel.alpha / 255.0;
    }
    return specimen;
}

TEST(OwnFont, IsThatFileThoughAnInstalledOneHasItsNameAndStaysOnItsCanvas) {
    Canvas before("");
    const Specimen usual = specimen_of(before, "Il");

    // With twice the units to an em, this copy is half the size of the installed font.
    std::string font = dejavu("Sans-Bold");
    font[table_of(font, "head") + 18] = 0x10;
    const Scratch scratch;
    Canvas own("", scratch.write("Mine.TTF", font));
    EXPECT_NEAR(specimen_of(own, "Il").width, 100 * (762 + 702) / 4096.0, 0.1);

    Canvas after("");
    EXPECT_EQ(specimen_of(after, "Il").ink, usual.ink);
    EXPECT_EQ(specimen_of(before, "Il").width, usual.width);
}

TEST(OwnFont, KeepsItsWeightAndFallsBackForLettersThatItLacks) {
    const Scratch scratch;
    Canvas own("", scratch.write("mine.ttf", dejavu("Sans")));
    // Its I is a bar of 202 by 1493 units, of 2048 to an em. Text is painted at twice the size.
    EXPECT_NEAR(specimen_of(own, "I").ink, 202 * 1493 * (200.0 / 2048) * (200.0 / 2048), 30);

    Canvas usual("");
    EXPECT_TRUE(specimen_of(own, "ごみ").is_whole);
    EXPECT_EQ(specimen_of(own, "ごみ").width, specimen_of(usual, "ごみ").width);
}

TEST(OwnFont, FaultsNameTheFileAndTheCause) {
    const Scratch scratch;
    const auto refusal = [&](std::string_view bytes) {
        return error_of([&] { Canvas("", scratch.write("mine.otf", bytes)); });
    };
    EXPECT_THAT(error_of([] { Canvas("", "none.ttf"); }), HasSubstr("none.ttf: cannot be read"));
    EXPECT_THAT(refusal("<html>"), HasSubstr("mine.otf: is no TrueType or OpenType font"));
    EXPECT_THAT(refusal("OTTO"), HasSubstr("mine.otf: the font is damaged"));
    std::string font = dejavu("Serif");
    for_all([&] {
        const int length = any_int(0, static_cast<int>(font.size()) - 4);
        require(refusal(std::string_view(font).substr(0, length)) != "no error", "a cut is found");
    });
    font.replace(table_of(font, "glyf"), 9000, 9000, '\x7f');
    EXPECT_THAT(refusal(font), HasSubstr("mine.otf: the font is damaged, at glyph"));
}

TEST(OwnPicture, BlendsWithNoHaloAndKeepsItsProportions) {
    const Scratch scratch;
    // Paint programs leave any colour in clear pixels.
    const Image flag{{2, 1}, {{255, 0, 0, 128}, {0, 255, 0, 0}}};
    const ImageRef picture = load_picture(scratch.write("flag.PNG", encode_png(flag)));

    const Window window({.size = {64, 64}, .offscreen = true});
    Renderer renderer(Quality::medium);
    Scene scene{.size = {960, 720}, .background = rgb(0x0000ff)};
    Canvas canvas("");
    canvas.begin(scene);
    canvas.picture(picture, {100, 50}, 200);
    renderer.draw(scene);
    const Image shown = renderer.picture();
    EXPECT_NEAR(shown.at(10, 99).red, 128, 1);
    EXPECT_NEAR(shown.at(10, 99).blue, 127, 1);
    EXPECT_EQ(shown.at(10, 100), scene.background);
    for (int x = 0; x < 200; ++x) {
        EXPECT_EQ(shown.at(x, 50).green, 0);
        EXPECT_NEAR(shown.at(x, 50).red + shown.at(x, 50).blue, 255, 2);
    }
    EXPECT_THAT(error_of([&] { load_picture(scratch.write("bad.png", "<html>")); }),
                HasSubstr("bad.png: the picture is damaged"));
}

TEST(OwnPicture, FineStripesDrawnSmallAreAnEvenGreyThatIsMadeOnce) {
    Image stripes{.size = {256, 128}};
    for (int pixel = 0; pixel < 256 * 128; ++pixel) {
        stripes.pixels.push_back(rgb(pixel % 4 == 0 ? 0xffffff : 0));
    }
    const auto picture = std::make_shared<const Image>(stripes);
    Scene scene{.size = {960, 720}};
    Canvas canvas("");
    for (int frame = 0; frame < 2; ++frame) {
        canvas.begin(scene);
        canvas.picture(picture, {}, 20);
    }
    EXPECT_EQ(scene.sprites[0].image, scene.sprites[1].image);
    EXPECT_EQ(scene.sprites[0].image->size, ivec2(32, 16));
    for (const Colour pixel : scene.sprites[0].image->pixels) {
        EXPECT_NEAR(pixel.red, 64, 1);
    }
}

} // namespace
} // namespace benday
