#include "benday/core/files.hpp"
#include "benday/platform/clipboard.hpp"
#include "game/at_home.hpp"
#include "oddjobs/jobs/bag_drop/board/sheet_edits.hpp"
#include "oddjobs/jobs/bag_drop/editor/tray_panel.hpp"

namespace oddjobs::bag_drop {
namespace {

constexpr std::string_view noted = "My levels;draft 2\n"
                                   "name: Old\n"
                                   "bags: R\n"
                                   "in >;>;# keep, please;out R\n";

class InTheEditor : public AtHome {
public:
    void edit(const std::optional<std::filesystem::path>& file) {
        launch({960, 540});
        edit_alone(file);
        frames();
    }

    const Sheet& sheet() const {
        return editor()->sheet();
    }

    void drag(const std::vector<Tile>& corners) const {
        press_mouse(editor()->pixel_of(corners.front()), true);
        for (const Tile corner : corners) {
            point_at(editor()->pixel_of(corner));
            frames();
        }
        press_mouse(editor()->pixel_of(corners.back()), false);
        frames();
    }

    void shortcut(char letter) const {
        tap_with_control(letter);
        frames();
    }

    const Finding& finding() const {
        frames();
        while (!editor()->finding()) {
            std::this_thread::sleep_for(std::chrono::milliseconds(2));
            frames();
        }
        frames();
        return editor()->finding().value();
    }

    std::string stored(const std::string& name) const {
        return benday::read_text(profile.folder() / name, benday::megabyte);
    }

    /// As a spreadsheet would, and for long enough to be noticed.
    void rewrite(std::string_view text) const {
        profile.write("level.csv", text);
        settle();
    }
};

TEST_F(InTheEditor, ALevelIsBuiltSavedReloadedAndWonWithTheMouse) {
    launch({960, 540});
    click("bag-drop");
    click("editor");
    drag({{0, 3}, {6, 3}});
    drag({{3, 3}, {3, 1}, {6, 1}});
    click("flip");
    drag({{3, 3}});
    click("flight");
    drag({{6, 3}});
    click("colour B");
    drag({{6, 1}});
    for (const std::string control : {"add B", "add R", "name"}) {
        click(control);
    }
    type_text("=1+1");
    frames();
    click("done");
    EXPECT_EQ(finding().verdict.value().solutions, 1);
    EXPECT_FALSE(finding().is_solved_at_start);
    click("EDITOR_SAVE");
    EXPECT_EQ(stored("puzzles/1-1.csv"), "name: =1+1\n"
                                         "bags: R B R\n"
                                         "\n"
                                         ",,,>,>,>,out B\n"
                                         ",,,^\n"
                                         "in >,>,>,flip ^>,>,>,out R\n");
    const Sheet built = sheet();
    click("EDITOR_LEAVE");
    EXPECT_EQ(editor(), nullptr);

    launch({960, 540});
    for (const std::string control : {"bag-drop", "levels", "1-1.csv", "answer 1"}) {
        click(control);
    }
    EXPECT_EQ(sheet().pieces, built.pieces);
    EXPECT_EQ(sheet().name, "=1+1");
    click("EDITOR_TEST");
    run_until(Screen::playing);
    frames();
    // The gate is in the middle of the board's lowest row, and Go at the end of the bar.
    click_at({480, 360});
    frames();
    click_at({900, 500});
    run_until(Screen::summary);
    EXPECT_EQ(app().play()->game().outcome(), benday::Outcome::won);
    settle();
    click("MENU_CARRY_ON");
    EXPECT_EQ(app().play(), nullptr);
    EXPECT_EQ(sheet().pieces, built.pieces);
}

TEST_F(InTheEditor, ATrayIsSetSolvedInATestSharedAndPasted) {
    edit(profile.write("level.csv", "name: Gap\nbags: R\nin >,,,out R"));
    click("open");
    drag({{1, 0}, {2, 0}});
    click("tray add");
    click("tray add");
    EXPECT_EQ(finding().verdict.value().solutions, 0);
    click("EDITOR_SHARE");
    click("answer 0");

    click("EDITOR_TEST");
    run_until(Screen::playing);
    settle();
    const vec2 start = app().play()->view().place_of(0);
    press_mouse(start, true);
    point_at(start + vec2{140, 0});
    frames();
    press_mouse(start + vec2{140, 0}, false);
    frames();
    click_at({900, 500});
    run_until(Screen::summary);
    settle();
    click("MENU_CARRY_ON");
    EXPECT_EQ(format_sheet(sheet()), "name: Gap\nbags: R,tray: belt x14\nin >,. >,. >,out R\n");
    EXPECT_EQ(finding().verdict.value().solutions, 1);
    click("EDITOR_SHARE");
    const std::string code = benday::pasted_text();

    launch({960, 540});
    for (const std::string control : {"bag-drop", "levels", "enter code"}) {
        click(control);
    }
    benday::copy_text(code);
    click("paste");
    click("done");
    click("answer 0");
    run_until(Screen::briefing);
    EXPECT_THAT(stored("puzzles/gap.csv"), HasSubstr("in >,. >,. >,out R"));
}

TEST_F(InTheEditor, AGamepadAloneLaysABeltAndAFlight) {
    edit({});
    VirtualPad pad;
    frames();
    for (const SDL_GameControllerButton button :
         {SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
          SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDL_CONTROLLER_BUTTON_DPAD_DOWN,
          SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER,
          SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, SDL_CONTROLLER_BUTTON_A}) {
        pad.tap(button);
        frames();
        frames();
    }
    EXPECT_THAT(format_sheet(sheet()), testing::EndsWith("in >,>,v\n,,out R\n"));
    EXPECT_TRUE(finding().is_solved_at_start);
}

TEST_F(InTheEditor, SavingKeepsTitleNotesAndSeparator) {
    edit(profile.write("level.csv", noted));
    EXPECT_EQ(finding().failure.value().mishap, Mishap::fell);
    drag({{1, 0}, {3, 0}});
    shortcut('s');
    EXPECT_EQ(stored("level.csv"), "My levels;draft 2\n"
                                   "name: Old\n"
                                   "bags: R\n"
                                   "in >;>;>;out R;\"# keep, please\"\n");
}

TEST_F(InTheEditor, EachStrokeIsUndoneAndRedoneAsOne) {
    edit({});
    const Sheet blank = sheet();
    drag({{0, 3}, {5, 3}, {4, 3}});
    const Sheet laid = sheet();
    EXPECT_EQ(laid.pieces.size(), 5U) << "going back takes a belt up again";
    drag({{2, 3}, {2, -1}});
    EXPECT_EQ(sheet().at({0, 4}).kind, Kind::feeder) << "the board has grown upward";
    shortcut('z');
    EXPECT_EQ(sheet(), laid);
    shortcut('z');
    EXPECT_EQ(sheet(), blank);
    shortcut('y');
    EXPECT_EQ(sheet(), laid);
}

TEST_F(InTheEditor, NeitherLeavingNorClosingTheWindowDropsChangesUnasked) {
    edit(profile.write("level.csv", noted));
    click("add Y");
    press(SDL_SCANCODE_ESCAPE);
    click("answer 2");
    SDL_Event closing{.type = SDL_QUIT};
    SDL_PushEvent(&closing);
    frames();
    EXPECT_FALSE(app().is_over());
    EXPECT_EQ(stored("level.csv"), noted);
    click("answer 0");
    EXPECT_TRUE(app().is_over());
    EXPECT_THAT(stored("level.csv"), HasSubstr("bags: R Y"));
}

TEST_F(InTheEditor, ASheetThatASpreadsheetChangedIsReloadedButNotOverChanges) {
    edit(profile.write("level.csv", noted));
    rewrite("bags: G G\nin >,out G\n");
    EXPECT_EQ(format_bags(sheet().bags), "G G");

    rewrite("bags: G\nin >,flop\n");
    click("answer 0");
    EXPECT_EQ(format_bags(sheet().bags), "G G") << "a broken sheet takes nothing away";
    shortcut('s');
    click("answer 1");
    EXPECT_THAT(stored("level.csv"), HasSubstr("flop")) << "nor is it saved over unasked";

    click("add P");
    rewrite("bags: B\nin >,out B\n");
    EXPECT_EQ(format_bags(sheet().bags), "G G P");
    click("answer 0");
    EXPECT_EQ(format_bags(sheet().bags), "B");
    shortcut('z');
    EXPECT_EQ(format_bags(sheet().bags), "G G P");
}

TEST_F(InTheEditor, ASaveThatFailsSaysSoAndKeepsTheEditorOpen) {
    profile.write("puzzles", "a file in the folder's place");
    edit({});
    click("add Y");
    click("EDITOR_LEAVE");
    click("answer 0");
    click("answer 0");
    EXPECT_FALSE(app().is_over());
    EXPECT_EQ(format_bags(sheet().bags), "R Y");
}

TEST_F(InTheEditor, ShowsFaultsUnusedGatesAndBumps) {
    edit(profile.write("level.csv", "bags: R R\nin >,flip v>,>,>,out R\n,>,^\nswitch >v"));
    EXPECT_EQ(finding().verdict.value().solutions, 2);
    EXPECT_THAT(finding().verdict.value().unused, testing::ElementsAre(Tile{0, 2}));
    EXPECT_THAT(finding().verdict.value().bumps, testing::ElementsAre(Tile{2, 0}));
    click("beam");
    drag({{3, 0}});
    EXPECT_EQ(finding().fault.value().cause, Fault::Cause::no_pad);
    click("EDITOR_TEST");
    EXPECT_EQ(app().play(), nullptr);
}

TEST(Brushes, WhateverTheyDoLeavesASheetThatSavesAndUndoes) {
    for_all([] {
        Draft draft(parse_sheet(noted, ""));
        const Sheet first = draft.now;
        Brush brush;
        for (int strokes = any_int(1, 25); strokes > 0; --strokes) {
            const Sheet before = draft.now;
            const auto hue = static_cast<Hue>(any_int(0, 2));
            brush.mode = static_cast<Brush::Mode>(any_int(0, 1) * any_int(0, 3));
            brush.part = {.kind = static_cast<Kind>(any_int(1, kind_count - 1)),
                          .hue = hue,
                          .new_hue = Hue::orange,
                          .order = {hue}};
            brush.move_to(draft.now, {any_int(-2, 5), any_int(-2, 5)});
            brush.put_down(draft.now);
            for (int moves = any_int(0, 2); moves > 0; --moves) {
                brush.move_to(draft.now, {any_int(-2, 5), any_int(-2, 5)});
            }
            brush.lift(draft.now);
            restock(before, draft.now);
            settle(draft.now);
            draft.commit();
        }
        const std::string text = format_sheet(draft.now);
        const Sheet read = parse_sheet(text, "");
        require(read.pieces == draft.now.pieces && read.notes.size() == 1 &&
                    read.open == draft.now.open && read.tray == draft.now.tray,
                text);
        while (draft.can_undo()) {
            draft.undo();
        }
        require(draft.now == first, "undoing all gives the first sheet");
    });
}

} // namespace
} // namespace oddjobs::bag_drop
