#include "benday/core/clock.hpp"
#include "benday/core/files.hpp"
#include "benday/core/random.hpp"
#include "benday/core/report.hpp"
#include "benday/core/scratch_folder.hpp"
#include "benday/core/text.hpp"
#include "benday/core/tuning.hpp"
#include "benday/play/internal/quoting.hpp"
#include "support/support.hpp"

#include <algorithm>

namespace benday {
namespace {

std::vector<int> draws(Random random) {
    std::vector<int> numbers(5);
    std::ranges::generate(numbers, [&] { return random.below(1000); });
    return numbers;
}

TEST(Random, IsTheSameOnEveryPlatform) {
    EXPECT_THAT(draws(Random("seed", "purpose")), testing::ElementsAre(632, 197, 889, 40, 820));
}

TEST(Random, StreamsDifferBySeedPurposeAndIndex) {
    const std::vector<int> first = draws(Random("ab", "c"));
    EXPECT_NE(first, draws(Random("a", "bc")));
    EXPECT_NE(first, draws(Random("ab", "d")));
    EXPECT_NE(first, draws(Random("ab", "c", 1)));
}

TEST(Random, StaysInRangeAndShufflesWithoutLoss) {
    for_all([] {
        Random random(any_text(), "test");
        const int low = any_int(-50, 50);
        const int high = low + any_int(0, 9);
        const int drawn = random.between(low, high);
        require(drawn >= low && drawn <= high, "in range");

        const std::vector<int> items = draws(random);
        std::vector<int> shuffled = items;
        random.shuffle(shuffled);
        require(std::ranges::is_permutation(items, shuffled), "a permutation");
    });
}

TEST(FixedClock, GivesSixtyTicksASecondAtAnyFrameRate) {
    for_all([] {
        const int frames = any_int(5, 500);
        FixedClock clock;
        int ticks = 0;
        for (int frame = 0; frame < 10 * frames; ++frame) {
            ticks += clock.advance(1.0 / frames);
        }
        require(ticks == 599 || ticks == 600, "600 ticks in ten seconds");
    });
}

TEST(FixedClock, DropsALongStall) {
    EXPECT_EQ(FixedClock().advance(60), 15);
}

TEST(Text, LinesKeepTheirNumbersWhateverEndsThem) {
    const std::vector<Line> lines = content_lines("one\r\n\r\n # note\r  two \nthree");
    ASSERT_EQ(lines.size(), 3U);
    EXPECT_EQ(lines[1].text, "two");
    EXPECT_EQ(lines[1].number, 4);
    EXPECT_EQ(lines[2].number, 5);
}

TEST(Text, OnlyWholeNumbersParse) {
    EXPECT_EQ(parse_int("+7"), 7);
    EXPECT_EQ(parse_int("-12"), -12);
    for (const char* bad : {"", "1.5", "3x", "+-1", "99999999999"}) {
        EXPECT_FALSE(parse_int(bad)) << bad;
    }
}

TEST(Text, AnExcerptIsCutBetweenCharacters) {
    std::string text;
    for (int count = 0; count < 30; ++count) {
        text += "日";
    }
    EXPECT_TRUE(is_utf8(excerpt(text)));
    EXPECT_LT(excerpt(text).size(), 50U);
}

TEST(Text, Utf8HasNoNulOverlongFormSurrogateOrCutCharacter) {
    using namespace std::string_view_literals;
    EXPECT_TRUE(is_utf8(""));
    EXPECT_TRUE(is_utf8("aé日\U0010ffff\uffff"));
    for (const std::string_view bad : {"a\0z"sv, "\xC0\x80"sv, "\xE0\x80\xAF"sv, "\xED\xA0\x80"sv,
                                       "\xF4\x90\x80\x80"sv, "\xE6\x97"sv, "\x80"sv, "\xFF"sv}) {
        EXPECT_FALSE(is_utf8(bad)) << testing::PrintToString(bad);
    }
    EXPECT_EQ(excerpt("a\0z"sv), "'a...'");
}

TEST(Text, IsTrimmedAndShortenedByWholeCharacters) {
    EXPECT_EQ(trim_pasted("\ufeff\u00a0\r\n日 é\u2028\u3000\u200b\t"), "日 é");
    EXPECT_EQ(trim_pasted("\u3000\n"), "");
    EXPECT_EQ(trim_pasted(" \xFF\n "), "\xFF\n");

    std::string text = "a日";
    for (const std::string_view left : {"a", "", ""}) {
        pop_character(text);
        EXPECT_EQ(text, left);
    }
}

TEST(Text, OnlyAsciiLettersChangeCase) {
    EXPECT_EQ(lower_case("@AZ[`az{É"), "@az[`az{É");
    EXPECT_EQ(upper_case("@AZ[`az{é"), "@AZ[`AZ{é");
}

TEST(ScratchFolder, IsPrivateAndGoesWithItsFiles) {
    namespace fs = std::filesystem;
    fs::path path;
    {
        const ScratchFolder folder;
        path = folder.path();
        EXPECT_NE(ScratchFolder().path(), path);
        EXPECT_EQ(fs::status(path).permissions(), fs::perms::owner_all);
        write_file(path / "file", "text");
    }
    EXPECT_FALSE(fs::exists(path));
}

TEST(Report, AnyTextSurvivesJson) {
    for_all([] {
        const std::string text = any_text();
        require(unquote(Report(text).json()) == text, "the same text");
    });
}

TEST(Files, ReadingDropsAByteOrderMarkAndNamesWhatIsWrong) {
    const Scratch scratch;
    EXPECT_EQ(read_text(scratch.write("marked", "\xEF\xBB\xBFtext"), 100), "text");
    EXPECT_THAT(error_of([&] { read_text(scratch.folder() / "absent", 100); }),
                HasSubstr("absent: cannot be read"));
    EXPECT_THAT(error_of([&] { read_text(scratch.folder(), 100); }), HasSubstr("directory"));
    EXPECT_THAT(error_of([&] { read_text(scratch.write("latin", "caf\xE9"), 100); }),
                HasSubstr("UTF-8"));
    EXPECT_THAT(error_of([] { read_text("/dev/zero", 100); }), HasSubstr("limit of 100 bytes"));
}

TEST(Files, WritingReplacesTheFileInsteadOfOverwritingIt) {
    const Scratch scratch;
    const std::filesystem::path file = scratch.write("file", "old");
    std::filesystem::create_hard_link(file, scratch.folder() / "witness");
    write_file(file, "new");
    EXPECT_EQ(read_text(file, 100), "new");
    EXPECT_EQ(read_text(scratch.folder() / "witness", 100), "old");
    EXPECT_THAT(error_of([&] { write_file(scratch.folder() / "no/file", ""); }),
                HasSubstr("no/file"));
}

/// Reads truck.speed and truck.wheels from a base file under an overriding one.
std::uint64_t read_tuning(std::string_view overriding) {
    const Scratch scratch;
    const std::array files{scratch.write("base.toml", "[truck]\nspeed = 2\nwheels = 4\n"),
                           scratch.write("mine.toml", overriding)};
    TuningReader reader(files);
    reader.number("truck.speed", 1, 9);
    reader.whole("truck.wheels", 3, 8);
    reader.refuse_unread();
    return reader.hash();
}

TEST(Tuning, TheHashFollowsValuesAndNotSpelling) {
    EXPECT_EQ(read_tuning(""), read_tuning("\xEF\xBB\xBF# Mine\r\n[Truck]\r\nSPEED = 2.0\r\n"));
    EXPECT_NE(read_tuning(""), read_tuning("truck.speed = 3"));
}

TEST(Tuning, MistakesNameFileLineAndCause) {
    const auto error = [](const char* text) {
        return error_of([&] { read_tuning(text); });
    };
    EXPECT_THAT(error("[truck]\nspeed = 50"),
                HasSubstr("mine.toml:2: truck.speed must be a number from 1 to 9"));
    EXPECT_THAT(error("[truck]\nspeed = 'fast'"),
                HasSubstr("mine.toml:2: truck.speed must be a number"));
    EXPECT_THAT(error("[truck]\nspeed = nan"),
                HasSubstr("mine.toml:2: truck.speed must be a number"));
    EXPECT_THAT(error("truck.wheels = 4.5"),
                HasSubstr("mine.toml:1: truck.wheels must be a whole number"));
    EXPECT_THAT(error("\n\ntruck.sped = 3"),
                HasSubstr("mine.toml:3: 'truck.sped' is not a known key"));
    EXPECT_THAT(error("\n[truck"), HasSubstr("mine.toml:2: "));
}

} // namespace
} // namespace benday
