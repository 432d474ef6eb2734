#include "bag_drop/sheets.hpp"
#include "benday/core/text.hpp"
#include "oddjobs/jobs/bag_drop/board/sheet_edits.hpp"
#include "oddjobs/jobs/bag_drop/editor/puzzle_code.hpp"

namespace oddjobs::bag_drop {
namespace {

std::string replaced(std::string_view text, std::string_view old, std::string_view with) {
    std::string result(text);
    for (std::size_t at = result.find(old); at != std::string::npos;
         at = result.find(old, at + with.size())) {
        result.replace(at, old.size(), with);
    }
    return result;
}

std::string trouble_with(const std::string& text) {
    return error_of([&] { board_of(text); });
}

TEST(Sheets, GiveNameBagsTilesAndNotes) {
    const Sheet sheet = parse_sheet(sorter, "");
    EXPECT_EQ(sheet.name, "Sorter");
    EXPECT_EQ(format_bags(sheet.bags), "G P G O G O");
    EXPECT_EQ(sheet.at(sheet.tile_named("c4").value()),
              (Piece{Kind::flip_gate, {Heading::south, Heading::north}}));
    EXPECT_EQ(sheet.notes.at({5, 1}), "# a note");
    EXPECT_EQ(format_sheet(sheet), sorter);
}

TEST(Sheets, AsSpreadsheetsSaveThemReadLikeCleanOnes) {
    const Sheet clean = parse_sheet(sorter, "");
    const std::vector<std::string> saved{
        "\xEF\xBB\xBF" + replaced(sorter, "\n", ",,,\r\n") + ",,,,\r\n",
        replaced(sorter, "\n", "\r"),
        replaced(replaced(sorter, ",", ";"), "a note", "one, two, three"),
        replaced(sorter, ",", "\t"),
        replaced(sorter, ",", " , "),
        replaced(sorter, " ", "\xC2\xA0"),
        benday::upper_case(sorter),
        "\"" + replaced(replaced(sorter, ",", "\",\""), "\n", "\"\n\"") + "\"",
        "Bags: the sequel\n\n,,\n" + std::string(sorter),
        replaced(sorter, "bags: G P G O G O", ",\"Bags : g,p,g,o,g,o\",a remark")};
    for (const std::string& text : saved) {
        const Sheet sheet = parse_sheet(text, "");
        EXPECT_EQ(sheet.pieces, clean.pieces) << text;
        EXPECT_EQ(sheet.bags, clean.bags) << text;
    }
}

TEST(Sheets, AMistakeNamesItsCellAndCause) {
    const auto with = [](std::string_view old, std::string_view mistake) {
        return trouble_with(replaced(sorter, old, mistake));
    };
    EXPECT_THAT(with("flip", "flop"), HasSubstr("level.csv: cell C4: 'flop v^' is no tile"));
    EXPECT_THAT(with("flip v^", "flip vv"),
                HasSubstr("C4: 'flip vv' is no tile: 'flip' takes two"));
    EXPECT_THAT(with("out P", "out Q"), HasSubstr("E5: 'out Q' is no tile"));
    EXPECT_THAT(with("out P", "in <"), HasSubstr("E5: this is a second feeder"));
    EXPECT_THAT(with("out P", "tele Y >"), HasSubstr("E5: this teleport has no pad"));
    EXPECT_THAT(with("out P", "pad Y >,pad y v"), HasSubstr("F5: this is a second pad for Y"));
    EXPECT_THAT(with("in >", ">"), HasSubstr("no feeder"));
    EXPECT_THAT(with("G P G", "G X G"), HasSubstr("A2: the bags must each be one of"));
    EXPECT_THAT(with("G P G O G O", "G,P,G"), HasSubstr("B2: this may be a bag or a remark"));
    EXPECT_THAT(with("G P G O G O", ""), HasSubstr("row 2: there are no bags"));
    EXPECT_THAT(with("bags:", "cases:"), HasSubstr("no cell gives the bags"));
    EXPECT_THAT(with("# a note", "bags: R"), HasSubstr("F4: the bags are given in A2 already"));
    EXPECT_THAT(with("name", "\"name"), HasSubstr("A1: a quotation mark opens here"));
}

TEST(Sheets, AtEachLimitOpenAndPastItNameTheCell) {
    const auto repeated = [](std::string_view text, int times) {
        return replaced(std::string(times, '*'), "*", text);
    };
    const std::string start = "bags: R\nin >";
    EXPECT_EQ(trouble_with(start + repeated(",>", 63) + repeated("\nv", 63)), "no error");
    EXPECT_THAT(trouble_with(start + repeated(",>", 64)), HasSubstr("BM2: this lies beyond"));
    EXPECT_THAT(trouble_with(start + repeated("\nv", 64)), HasSubstr("A66: this lies beyond"));
    EXPECT_EQ(trouble_with(start + repeated(",flip >v", 15)), "no error");
    EXPECT_THAT(trouble_with(start + repeated(",flip >v", 16)), HasSubstr("Q2: this gate is over"));
    EXPECT_EQ(trouble_with("bags:" + repeated(" R", 64) + "\nin >"), "no error");
    EXPECT_THAT(trouble_with("bags:" + repeated(" R", 65)), HasSubstr("A1: 65 bags are over"));
    EXPECT_THAT(trouble_with(std::string(largest_sheet + 1, ',')), HasSubstr("over the limit"));
}

TEST(Sheets, AnySheetComesBackWithItsTitleNotesAndSeparator) {
    for_all([] {
        Sheet sheet = any_tangle(any_int(0, 100'000));
        for (int opened = any_int(0, 6); opened > 0; --opened) {
            set_open(sheet, {any_int(0, 9), any_int(0, 9)}, true);
        }
        sheet.tray = sheet.laid_parts();
        const Sheet shared = sheet_of_code("Try this: " + code_of(sheet) + ", it's hard");
        require(shared.pieces == sheet.pieces && shared.open == sheet.open &&
                    shared.tray == sheet.tray && shared.bags == sheet.bags,
                "its code");
        sheet.name = "=1+1, \"Zoë\"; <b>";
        sheet.separator = benday::cell_separators.at(any_int(0, 2));
        sheet.head.insert(sheet.head.begin(), {"Title " + any_text() + "."});
        sheet.notes[{12, any_int(0, 70)}] = "#" + any_text() + ".";
        const std::string text = format_sheet(sheet);
        const Sheet read = parse_sheet(text, "");
        require(read.pieces == sheet.pieces && read.bags == sheet.bags, "the level: " + text);
        require(read.open == sheet.open && read.tray == sheet.tray, "the tray: " + text);
        require(read.name == sheet.name && read.notes == sheet.notes, "the words: " + text);
        require(format_sheet(read) == text, "saving again changes nothing: " + text);
    });
}

TEST(Sheets, ATrayReadsAsPeopleTypeIt) {
    const std::string board = "\nbags: R\nin >,. >,.,out R";
    for (const std::string list :
         {"tray: belt x3 scan R x1 plate 2 x2", "Tray:,BELT X3, scan r, plate 2 ×2",
          "\"tray: scan R; belt x2, belt, plate2 x2\",a remark"}) {
        EXPECT_EQ(format_tray(parse_sheet(list + board, "").tray), "belt x3 scan R x1 plate 2 x2")
            << list;
    }
    EXPECT_EQ(format_tray(parse_sheet(board, "").tray), "belt x1") << "just what the answer uses";
    EXPECT_THAT(trouble_with("tray: 3 belts" + board), HasSubstr("A1: a tray cannot hold '3'"));
    EXPECT_THAT(trouble_with("tray: belt x0" + board), HasSubstr("A1: a tray holds from 1 to 999"));
    EXPECT_THAT(trouble_with("tray: flip" + board),
                HasSubstr("B3: the answer uses more of 'belt'"));
    EXPECT_THAT(trouble_with("tray: belt flip x16" + board),
                HasSubstr("the tray is over the limit"));
    EXPECT_THAT(trouble_with("bags: R\nin >,. out R"), HasSubstr("B2: players cannot lay 'out R'"));
    EXPECT_EQ(trouble_with("Tray: see my notes\nbags: R,B2\nin >,out R"), "no error")
        << "mere remarks";
}

TEST(Sheets, ADamagedCodeIsRefused) {
    const std::string code = code_of(parse_sheet(sorter, ""));
    std::string mistyped = code;
    mistyped[code.size() / 2] = code[code.size() / 2] == 'A' ? 'B' : 'A';
    for (const std::string& damaged :
         {mistyped, code.substr(0, code.size() - 9), std::string("BAG1[]")}) {
        EXPECT_THAT(error_of([&] { sheet_of_code(damaged); }), HasSubstr("cut short or mistyped"));
    }
    EXPECT_THAT(error_of([] { sheet_of_code("hello"); }), HasSubstr("starts with BAG1["));
    EXPECT_EQ(sheet_of_code(code.substr(0, 40) + "\r\n " + code.substr(40)).name, "Sorter");
}

TEST(SheetFiles, ASeparatorLineIsNoRowAndIsWrittenBack) {
    const Scratch scratch;
    for (const std::string start : {"sep=;\n", "\xEF\xBB\xBF\"SEP=;\"\r\n", "sep=;;;\r"}) {
        const std::filesystem::path file = scratch.write("a.csv", start + "bags: B\nin >;out B\n");
        const Sheet sheet = read_sheet(file);
        EXPECT_EQ(sheet.name_of({0, 0}), "A2");
        write_sheet(file, sheet);
        EXPECT_EQ(benday::read_text(file, largest_sheet), "sep=;\nbags: B\nin >;out B\n");
    }
}

TEST(SheetFiles, AnErrorValueIsAMistakeAndNoNote) {
    const Scratch scratch;
    const auto error_for = [&](const std::string& cell) {
        return error_of([&] { read_sheet(scratch.write("a.csv", "bags: B\nin >," + cell)); });
    };
    for (const char* value : {"#NAME?", " #ref! ", "#N/A", "#WERT!", "#¿NOMBRE?"}) {
        EXPECT_THAT(error_for(value), HasSubstr("a.csv: cell B2"));
    }
    EXPECT_EQ(error_for("#HELP!"), "no error");
    for (const std::string bags : {"bags: R,,#NAME?", "bags: R,,R"}) {
        EXPECT_THAT(error_of([&] { read_sheet(scratch.write("a.csv", bags + "\nin >,out R")); }),
                    HasSubstr("a.csv: cell C1"));
    }
}

TEST(SheetFiles, ATypedNameKeepsItsCommasButNotTheNextCell) {
    const Sheet typed = parse_sheet("name: Left, right, left,by Ann\nbags: B\nin >,out B", "a.csv");
    EXPECT_EQ(typed.name, "Left, right, left");
    EXPECT_EQ(parse_sheet(format_sheet(typed), "a.csv"), typed);
    EXPECT_EQ(parse_sheet("name: Fork, bags: B\nin >,out B", "a.csv").name, "Fork");
    EXPECT_EQ(parse_sheet("name: 1,000 bags\nbags: B\nin >,out B", "a.csv").name, "1,000 bags");
    EXPECT_EQ(parse_sheet("name:;Fork;by Ann\nbags: B\nin >;out B", "a.csv").name, "Fork");
}

} // namespace
} // namespace oddjobs::bag_drop
