#include "bag_drop/at_a_puzzle.hpp"
#include "oddjobs/jobs/bag_drop/board/chapters.hpp"

namespace oddjobs::bag_drop {
namespace {

using benday::Button;
using benday::Input;
using benday::Outcome;

constexpr std::string_view yard = "tray: belt x5 flip x1\n"
                                  "bags: R B\n"
                                  ",.,. >,out R\n"
                                  "in >,. >,. flip ^v\n"
                                  ",.,. >,out B\n";

class Building : public AtAPuzzle {
public:
    Building() : AtAPuzzle(yard) {}

    /// With `use` held, by the stick.
    void draw(std::string_view ways) {
        wait(1, pressing(Button::use));
        for (const char arrow : ways) {
            Input input = pressing(Button::use);
            input.controls.x = 100 * step(heading_of(arrow).value()).x;
            input.controls.y = -100 * step(heading_of(arrow).value()).y;
            wait(1, input);
            wait(1, pressing(Button::use));
        }
        wait(1);
    }

    void say_all(const std::vector<std::string_view>& lines) {
        for (const std::string_view line : lines) {
            say(line);
        }
    }

    void run() {
        tap(Button::dash);
        wait(600);
    }

    std::string at(std::string_view cell) const {
        return format_piece(state.board().at(state.board().sheet().tile_named(cell).value()));
    }
};

TEST_F(Building, StickAndButtonsAloneBuildTheParAndEarnThreeStars) {
    draw(">");
    tap(Button::next);
    tap(Button::use);
    draw("^>");
    push(-100, 0);
    push(0, -100);
    draw("v>");
    EXPECT_EQ(at("C4"), "flip v^");
    push(-100, 0);
    push(0, 100);
    tap(Button::use);
    run();
    EXPECT_EQ(state.outcome, Outcome::won);
    EXPECT_EQ(state.stars(), 3);
}

TEST_F(Building, AnotherLayoutWinsWithFewerStars) {
    say_all({"pick 2", "press B4", "point B3", "point D3", "lift", "press B4", "point B5",
             "point D5", "lift", "turn B4"});
    run();
    EXPECT_EQ(state.outcome, Outcome::won);
    EXPECT_EQ(state.puzzle->merits(), (std::array{false, true}));
    EXPECT_EQ(state.stars(), 2);
}

TEST_F(Building, FixedPiecesStayAndTheTrayRunsOut) {
    say_all({"press A4", "point A3", "point C3", "point C5", "point B5", "point B4", "lift",
             "erase D3", "rotate A4"});
    EXPECT_EQ(at("A4") + at("A3") + at("D3"), "in >out R");
    EXPECT_EQ(state.puzzle->pieces(), 5);
    EXPECT_EQ(at("B4"), "");
    say("undo");
    EXPECT_EQ(state.puzzle->pieces(), 0) << "a stroke is one step";
}

TEST_F(Building, AStrokeThatEndsBesideAFlightBendsIntoIt) {
    say_all({"press C4", "point C3", "lift"});
    EXPECT_EQ(at("C4") + at("C3"), "^>");
}

class Crossroads : public AtAPuzzle {
public:
    Crossroads()
        : AtAPuzzle("tray: belt x9 cross x1\nbags: R\n,.,.,.\nin >,. >,. >,. >,out R\n,.,.,.\n") {}
};

TEST_F(Crossroads, AStrokeAcrossABeltLaysTheTraysCrossing) {
    for (const std::string_view line :
         {"press B4", "point D4", "lift", "press C3", "point C5", "lift"}) {
        say(line);
    }
    EXPECT_EQ(state.board().at({2, 1}).kind, Kind::crossing);
    tap(Button::dash);
    wait(600);
    EXPECT_EQ(state.outcome, Outcome::won);
}

TEST_F(Building, TwoSeatsLayAtOnce) {
    step(state, std::array{saying("press B3"), saying("press B5")});
    step(state, std::array{saying("point D3"), saying("point D5")});
    EXPECT_EQ(at("B3") + at("C3") + at("B5") + at("C5"), ">>>>");
}

TEST(Builders, WhateverTheyDoStaysInTheTrayAndHintsLeadFromThereToAWin) {
    std::vector<Board> boards;
    for (const std::string_view name : level_names) {
        if (const Board board = level_board(name); !board.sheet().open.empty()) {
            boards.push_back(board);
        }
    }
    ASSERT_GE(boards.size(), 15U);
    for_all([&boards] {
        const Board& board = boards[any_int(0, static_cast<int>(boards.size()) - 1)];
        State state = start_of(board, 2);
        const auto any_input = [&] {
            const std::array verbs{"press ", "press ",  "point ", "point ",
                                   "point ", "rotate ", "erase ", "turn "};
            const std::string cell = board.sheet().name_of({any_int(0, 14), any_int(0, 7)});
            const std::array<std::string, 4> lines{verbs.at(any_int(0, 7)) + cell, "point " + cell,
                                                   "lift", "pick " + std::to_string(any_int(1, 4))};
            return saying(lines.at(any_int(0, 3)));
        };
        for (int tick = any_int(0, 80); tick > 0; --tick) {
            step(state, std::array{any_input(), any_input()});
        }
        const Sheet& built = state.board().sheet();
        require(!find_fault(built) && built.unbuilt() == board.sheet().unbuilt(),
                format_sheet(built));
        for (int hints = 0; hints < 40; ++hints) {
            step(state, std::array{saying("hint"), Input{}});
        }
        require(state.puzzle->advice() == Puzzle::Advice::press_go,
                "hints: " + format_sheet(built));
    });
}

} // namespace
} // namespace oddjobs::bag_drop
