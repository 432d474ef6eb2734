#include "benday/core/spreadsheet.hpp"
#include "benday/core/text.hpp"
#include "support/support.hpp"

namespace benday {
namespace {

TEST(Spreadsheets, CellsGoByTheirUsualNames) {
    EXPECT_EQ(cell_name({2, 3}), "C4");
    EXPECT_EQ(cell_name({26, 0}), "AA1");
    EXPECT_EQ(parse_cell_name("bl66"), (Cell{63, 65}));
    for (const char* none : {"", "C", "4", "C0", "C4x", "ABCDEFGH1"}) {
        EXPECT_EQ(parse_cell_name(none), std::nullopt) << none;
    }
    for_all([] {
        const Cell cell{any_int(0, 20'000), any_int(0, 20'000)};
        require(parse_cell_name(cell_name(cell)) == cell, "a name gives its cell back");
    });
}

TEST(Spreadsheets, EveryLineEndKeepsTheRowsInPlace) {
    const Rows rows{{"a", "b"}, {}, {"", "c;\nd"}};
    for (const char* text :
         {"a;b\n\n;\"c;\nd\"\n", "a;b\r\n\r\n;\"c;\nd\"\r\n", "a ; b\r\r;\"c;\nd\""}) {
        EXPECT_EQ(parse_csv(text, ';'), rows) << text;
    }
}

TEST(Spreadsheets, AnyTextComesBackFromItsCell) {
    for_all([] {
        const char separator = cell_separators.at(any_int(0, 2));
        const Rows rows{{"first", "<" + any_text() + ">"}};
        std::string text = format_csv(rows, separator);
        text.erase(0, text.find("first"));
        require(parse_csv(text, separator) == rows, text);
    });
}

TEST(Spreadsheets, NoCellIsWrittenAsAFormula) {
    EXPECT_EQ(format_csv({{"=1+1", "@x", "a;=2", "b=3"}}, ','), "'=1+1,'@x,\"a;=2\",b=3\n");
}

TEST(Spreadsheets, AWorkbookOrAnotherEncodingSaysHowToSaveIt) {
    const Scratch scratch;
    const auto trouble = [&](std::string_view bytes) {
        return error_of([&] { read_csv_text(scratch.write("level.csv", bytes), 100); });
    };
    EXPECT_THAT(trouble("PK\x03\x04..."), HasSubstr("level.csv: is a workbook"));
    EXPECT_THAT(trouble("\xD0\xCF\x11\xE0..."), HasSubstr("is a workbook"));
    EXPECT_THAT(trouble("Zo\xEB"), HasSubstr("is not UTF-8 text. In Excel, save it as"));
    EXPECT_THAT(trouble(std::string(101, 'x')), HasSubstr("limit of 100 bytes"));
}

} // namespace
} // namespace benday
