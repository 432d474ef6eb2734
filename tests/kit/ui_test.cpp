#include "benday/ui/focus.hpp"
#include "benday/ui/labels.hpp"
#include "benday/ui/locale.hpp"
#include "support/support.hpp"

namespace benday {
namespace {

TEST(Locale, ValuesGoInAnyOrderAndStayText) {
    const Scratch scratch;
    Locale locale;
    locale.load(scratch.write("a.locale", "WON=[B] before [A], [B] again, [sic]"));
    EXPECT_EQ(locale.text("WON", {{"A", "[B]"}, {"B", 7}}), "7 before [B], 7 again, [sic]");
}

TEST(Locale, StaticTextsAndPluralsAreFilledIn) {
    const Scratch scratch;
    Locale locale;
    locale.load(scratch.write(
        "a.locale", "LEFT=[N] day[N||s] of {job}, {sic}\nJOB=work for [WHO]\nRING=a{RING}"));
    EXPECT_EQ(locale.text("LEFT", {{"N", 1}, {"WHO", "{JOB}"}}), "1 day of work for {JOB}, {sic}");
    EXPECT_EQ(locale.text("LEFT", {{"N", 0}, {"WHO", "us"}}), "0 days of work for us, {sic}");
    EXPECT_THAT(locale.text("RING"), testing::MatchesRegex("a+\\{RING}"));
}

TEST(Locale, AVariantChangesOnlyWhatItNames) {
    const Scratch scratch;
    Locale locale;
    locale.load(scratch.write("a.locale", "PEST=Rat\nPEST_FARM=Goose\nBIN=Bin"));
    EXPECT_EQ(locale.variant("farm").text("PEST"), "Goose");
    EXPECT_EQ(locale.variant("farm").text("BIN"), "Bin");
    EXPECT_EQ(locale.variant("town").text("PEST"), "Rat");
}

TEST(Canvas, ATextShrinksToItsRoomAndThenIsReportedAsCut) {
    Canvas canvas(project_folder() / "data/icons");
    Scene scene;
    canvas.begin(scene);
    const float width = canvas.measure("Rubbish everywhere", {.size = 30}).x;
    EXPECT_LE(canvas.measure("Rubbish everywhere", {.size = 30, .room = 0.8f * width}).x,
              0.8f * width);
    canvas.text("Rubbish everywhere", {}, Align::left, {.size = 30, .room = 0.8f * width});
    EXPECT_THAT(canvas.misprints(), testing::IsEmpty());

    canvas.text("Rubbish everywhere", {}, Align::left, {.size = 30, .room = 0.4f * width});
    canvas.text("\U0010FFFD", {}, Align::left);
    EXPECT_THAT(canvas.misprints(), testing::ElementsAre("Rubbish everywhere", "\U0010FFFD"));
}

TEST(Focus, MovesByOneCellOfAnyGridAndStopsAtItsEdge) {
    for_all([] {
        const int columns = any_int(1, 6);
        const int rows = any_int(1, 6);
        const vec2 size{any_int(20, 300), any_int(20, 300)};
        const float gap = any_float(0, 30);
        std::vector<Rect> cells(static_cast<std::size_t>(columns) * rows);
        for (int index = 0; index < std::ssize(cells); ++index) {
            const ivec2 place{index % columns, index / columns};
            cells[index] = {vec2{place} * (size + gap), size};
        }
        const int from = any_int(0, columns * rows - 1);
        const bool is_last_column = from % columns == columns - 1;
        require(next_target(cells, from, {1, 0}).value_or(-1) == (is_last_column ? -1 : from + 1),
                "right");
        require(next_target(cells, from, {0, -1}).value_or(-1) ==
                    (from < columns ? -1 : from - columns),
                "up");
        require(target_at(cells, cells[from].centre()) == from, "under the pointer");
    });
}

TEST(Locale, AFileFromWindowsLiesOverTheOneBefore) {
    const Scratch scratch;
    Locale locale;
    locale.load(scratch.write("en.locale", "YES=Yes\nNO=No"));
    locale.load(scratch.write("de.locale", "\xEF\xBB\xBFyes = Ja = doch\r\n\r\n# Rest fehlt\r\n"));
    EXPECT_EQ(locale.text("YES"), "Ja = doch");
    EXPECT_EQ(locale.text("NO"), "No");
}

TEST(Locale, ABadFileIsNamedAndChangesNothing) {
    const Scratch scratch;
    Locale locale;
    EXPECT_THAT(error_of([&] { locale.load(scratch.write("x.locale", "A=a\nB b")); }),
                HasSubstr("x.locale:2: 'B b' is not KEY=text"));
    EXPECT_THAT(error_of([&] { locale.load(scratch.write("x.locale", "A=a\na=b")); }),
                HasSubstr("x.locale:2: 'A' is given twice"));
    EXPECT_FALSE(locale.has("A"));
}

TEST(Labels, StayOnScreenAndOffEachOtherWhereverTheirSubjectIs) {
    for_all([] {
        const Rect screen{.size = {1280, 720}};
        const vec2 subject{any_float(-900, 2200), any_float(-900, 1600)};
        const std::array first{place_label(subject, {any_int(30, 400), 33}, screen, {})};
        const Rect second = place_label(subject, {any_int(30, 400), 33}, screen, first);
        for (const Rect& label : {first[0], second}) {
            require(screen.contains(label.corner) &&
                        screen.contains(label.corner + label.size - 0.01f),
                    "on screen");
        }
        require(!second.overlaps(first[0]), "apart");
    });
}

TEST(Canvas, TextIsNeverMarkupAndMeasuresAlikeAtEveryResolution) {
    Scene scene;
    Canvas canvas({});
    canvas.begin(scene);
    const float plain = canvas.measure("bold").x;
    EXPECT_GT(canvas.measure("<b>bold</b>").x, 2 * plain);

    scene.size = {3840, 2160};
    canvas.begin(scene);
    EXPECT_EQ(canvas.size(), (vec2{1280, 720}));
    EXPECT_EQ(canvas.measure("bold").x, plain);
}

TEST(Canvas, PaintsEachThingOnce) {
    Scene scene;
    Canvas canvas({});
    canvas.begin(scene);
    canvas.text("again", {0, 0}, Align::left);
    canvas.text("again", {50, 90}, Align::right);
    canvas.text("other", {0, 0}, Align::left);
    EXPECT_EQ(scene.sprites[0].image, scene.sprites[1].image);
    EXPECT_NE(scene.sprites[0].image, scene.sprites[2].image);
}

TEST(Canvas, ABadIconIsNamed) {
    const Scratch scratch;
    scratch.write("torn.svg", "<svg");
    Scene scene;
    Canvas canvas(scratch.folder());
    canvas.begin(scene);
    EXPECT_THAT(error_of([&] { canvas.icon("torn", {}, 20); }), HasSubstr("torn.svg: is no SVG"));
}

} // namespace
} // namespace benday
