#include "benday/ui/canvas.hpp"
#include "benday/ui/fonts.hpp"
#include "benday/ui/locale.hpp"
#include "support/support.hpp"

namespace benday {
namespace {

TEST(Plurals, EachLanguageTakesItsOwnForms) {
    const Scratch scratch;
    const auto forms_in = [&](const std::string& code, const std::string& forms) {
        Locale locale;
        locale.load(scratch.write(code + ".locale", "DAYS=[N|" + forms + "]"));
        std::string chosen;
        for (const int number : {0, 1, 2, 5, 11, 21, 22, 112}) {
            chosen += locale.text("DAYS", {{"N", number}});
        }
        return chosen;
    };
    EXPECT_EQ(forms_in("en", "a|b"), "babbbbbb");
    EXPECT_EQ(forms_in("ru", "a|b|c"), "cabccabc");
    EXPECT_EQ(forms_in("PL", "a|b|c"), "cabcccbc");
    EXPECT_EQ(forms_in("fr-CA", "a|b"), "aabbbbbb");
    EXPECT_EQ(forms_in("ar", "a|b|c|d|e|f"), "abcdeeee");
    EXPECT_EQ(forms_in("ru", "a|b"), "babbbbbb") << "with too few forms, only 1 is special";
    EXPECT_EQ(forms_in("pirate", "a|b"), "babbbbbb");
}

TEST(Plurals, ATextThatIsLeftEmptyKeepsItsEnglishWordsAndForms) {
    const Scratch scratch;
    Locale locale;
    locale.load(scratch.write("en.locale", "DAYS=[N] [N|day|days]"));
    locale.load(scratch.write("fr.locale", "DAYS= \nNIGHTS="));
    EXPECT_EQ(locale.text("DAYS", {{"N", 0}}), "0 days");
    EXPECT_FALSE(locale.has("NIGHTS"));
}

TEST(Fonts, GreekAndCyrillicAreNotAsWideAsJapanese) {
    Canvas canvas(project_folder() / "data/icons");
    Scene scene{.size = {1280, 720}};
    canvas.begin(scene);
    const float japanese = canvas.measure("あいうえおか", {}).x;
    EXPECT_LT(canvas.measure("работа", {}).x, 0.75f * japanese);
    EXPECT_LT(canvas.measure("εργατη", {}).x, 0.75f * japanese);
}

TEST(Fonts, ALetterThatNoFontHasIsNamedWithAPackage) {
    EXPECT_FALSE(missing_fonts("Zoë работа 日本語").has_value());
    // Unicode has not given this number a letter, so no machine has a font for it.
    EXPECT_EQ(missing_fonts("a\u0e7f").value().message(),
              "no font has the letter U+0E7F; on Debian, install fonts-noto-core");
}

} // namespace
} // namespace benday
