#include "bag_drop/sheets.hpp"
#include "benday/core/hash.hpp"
#include "oddjobs/jobs/bag_drop/solver/greedy.hpp"
#include "oddjobs/jobs/bag_drop/solver/solver.hpp"

#include <set>

namespace oddjobs::bag_drop {
namespace {

std::optional<Mishap> mishap_in(std::string_view text) {
    const Board board = board_of(text);
    const Trial trial = try_gates(board, board.bags(), Gates(board.gates().size()));
    return trial.failure ? std::optional(trial.failure->mishap) : std::nullopt;
}

TEST(Model, KnowsEachMishap) {
    EXPECT_EQ(mishap_in("bags: R\nin >,>,out R"), std::nullopt);
    EXPECT_EQ(mishap_in("bags: R\nin >,>"), Mishap::fell);
    EXPECT_EQ(mishap_in("bags: R\nin >,v\n^,<"), Mishap::hit_feeder);
    EXPECT_EQ(mishap_in("bags: R\nin >,out B"), Mishap::wrong_flight);
    EXPECT_EQ(mishap_in("bags: R\nin >,>,<"), Mishap::turned_back);
    EXPECT_EQ(mishap_in("bags: R\nin >,>,v\n,^,<"), Mishap::late);
    EXPECT_EQ(mishap_in("bags: R R\nin >,flip v>,>,>,out R\n,>,^"), Mishap::bumped);
    EXPECT_EQ(mishap_in("bags: R R\nin >,flip >v,>,>,out R\n,>,^"), std::nullopt);
}

TEST(Model, ATeleportedBagHasNoTileThatItJustLeft) {
    EXPECT_EQ(mishap_in("bags: R\nin >,>,tele R <\n,out R,pad R <"), std::nullopt);
    EXPECT_EQ(mishap_in("bags: B\nin >,>,tele R <\n,out R,pad R <"), Mishap::turned_back);
}

TEST(Model, KnowsEachPart) {
    EXPECT_EQ(mishap_in("bags: R B B R\nin >,scan R >v,out R\n,out B"), std::nullopt);
    EXPECT_EQ(mishap_in("bags: Y R\nin >,tag YR >,out R"), std::nullopt);
    EXPECT_EQ(mishap_in("bags: Y B\nin >,tag YR >,out R"), Mishap::wrong_flight);
    EXPECT_EQ(mishap_in("bags: B R B\nin >,plate 1 >,wired 1 >v,out R\n,,out B"), std::nullopt);
    EXPECT_EQ(mishap_in("bags: R R\nin >,plate 2 >,wired 1 >v,out R\n,,out B"), std::nullopt);
    EXPECT_EQ(mishap_in("bags: R B2\n,,in2 v\nin >,>,cross,out R\n,,out B"), std::nullopt);
    EXPECT_EQ(mishap_in("bags: R B2\n,,,,in2 v\nin >,>,>,>,cross,out R\n,,,,out B"),
              Mishap::bumped);
    EXPECT_EQ(mishap_in("bags: R B\nin >,aim R >,out B\ndock >,out R\ndock >"), std::nullopt);
    EXPECT_EQ(mishap_in("bags: R B\nin >,order RB"), std::nullopt);
    EXPECT_EQ(mishap_in("bags: R B\nin >,order BR"), Mishap::out_of_turn);
    EXPECT_EQ(mishap_in("bags: R B\nin >,order RBR"), Mishap::left_short);
    EXPECT_EQ(mishap_in("bags: R R2\nin >,>,>,>,order RR,in2 <"), Mishap::out_of_turn) << "abreast";
}

TEST(Model, ADelayHoldsABagUntilTheNextRunsIntoIt) {
    const Board board = board_of("bags: R R\nin >,delay >,out R");
    EXPECT_EQ(try_gates(board, board.bags(), {{0, 1}}).steps, 6);
    EXPECT_EQ(try_gates(board, board.bags(), {{0, 2}}).failure.value().mishap, Mishap::bumped);
}

TEST(Model, ABagsWayIsShownPastAnotherBagsFailure) {
    const Board board = board_of("bags: B Y\nin >,flip >v,out R\n,tag YG >,out G");
    const std::vector<Waypoint> way = way_of(board, Gates(1), 1);
    ASSERT_EQ(way.size(), 4U);
    EXPECT_EQ(way.back().tile, Tile(2, 1));
    EXPECT_EQ(way.back().hue, Hue::green);
}

TEST(Greedy, WinsOnlyWhatCanBeWon) {
    for (int seed = 0; seed < 600; ++seed) {
        const Board board(any_tangle(seed));
        const Verdict verdict = solve(board).value();
        const int wins = greedy_wins(board, 10).value();
        ASSERT_TRUE(verdict.solutions > 0 || wins == 0) << format_sheet(board.sheet());
        ASSERT_TRUE(verdict.solutions < verdict.settings || !board.ordered_flights().empty() ||
                    wins == 10)
            << format_sheet(board.sheet());
    }
}

TEST(Solver, CountsAGateThatNoBagReachesInAllItsSettings) {
    const Board board = board_of("bags: R\nin >,switch >v,out R\n,count >v,out B");
    const Verdict verdict = solve(board).value();
    EXPECT_EQ(verdict.settings, 20);
    EXPECT_EQ(verdict.solutions, 10);
    EXPECT_THAT(verdict.unused, testing::ElementsAre(Tile{1, 1}));
}

TEST(Solver, AgreesWithTryingEverySetting) {
    int solvable = 0;
    for (int seed = 0; seed < 2400; ++seed) {
        const Board board(any_tangle(seed));
        std::int64_t solutions = 0;
        std::set<Tile, ReadingOrder> unused;
        const std::vector<Gates> settings = all_settings(board);
        for (const Gates& gates : settings) {
            const Trial trial = try_gates(board, board.bags(), gates);
            solutions += trial.failure ? 0 : 1;
            for (std::size_t gate = 0; gate < gates.size() && !trial.failure; ++gate) {
                if (trial.passes[gate] == 0) {
                    unused.insert(board.gates()[gate]);
                }
            }
        }
        const Verdict verdict = solve(board).value();
        SCOPED_TRACE(format_sheet(board.sheet()));
        ASSERT_EQ(verdict.settings, std::ssize(settings));
        ASSERT_EQ(verdict.solutions, solutions);
        ASSERT_THAT(verdict.unused, testing::ElementsAreArray(unused));
        ASSERT_EQ(verdict.solution && solves(board, *verdict.solution), solutions > 0);
        solvable += solutions > 0 ? 1 : 0;
    }
    EXPECT_GT(solvable, 300);
}

TEST(Solver, CountsAThousandMillionMillionSettingsFromFewStates) {
    std::string gates = "in >";
    std::string flights;
    for (int gate = 0; gate < most_gates; ++gate) {
        gates += ",count >v";
        flights += ",out R";
    }
    const Board board = board_of("bags: R R R R R R\n" + gates + ",out R\n" + flights);
    const Verdict verdict = solve(board).value();
    EXPECT_EQ(verdict.settings, 1'000'000'000'000'000);
    EXPECT_EQ(verdict.solutions, verdict.settings);
    EXPECT_LT(verdict.states, 1'000'000);
}

TEST(Solver, GivesNothingWhenToldToStop) {
    EXPECT_FALSE(solve(board_of(sorter), [] { return true; }).has_value());
}

TEST(Maker, MakesTidyPuzzlesWithFewSolutionsAndEveryPart) {
    std::set<Kind> kinds;
    for_all([&kinds] {
        const Sheet sheet = make_puzzle(any_text(), any_int(1, 6));
        const Board board(sheet);
        const Verdict verdict = solve(board).value();
        const std::string text = format_sheet(sheet);
        require(verdict.solutions == 1 || verdict.solutions == 2, "few solutions: " + text);
        require(verdict.unused.empty(), "no unused gate: " + text);
        require(!solves(board, Gates(board.gates().size())), "unsolved at first: " + text);
        require(!ride(board, verdict.solution.value()).failure, "it wins: " + text);
        for (const auto& [tile, piece] : sheet.pieces) {
            require(tile.x % 2 == 0 || tile.y % 2 == 0, "floor between lanes: " + text);
            kinds.insert(piece.kind);
        }
    });
    EXPECT_EQ(kinds.size(), kind_count - 2) << "all but floor and switches";
}

TEST(Maker, GetsHarderAndAlwaysMakesTheSameFromASeed) {
    std::size_t bags = 0;
    benday::Hasher sheets;
    for (int difficulty = 1; difficulty <= 6; ++difficulty) {
        const Board board(make_puzzle("pinned", difficulty));
        EXPECT_GT(board.bags().size(), bags);
        bags = board.bags().size();
        EXPECT_LE(greedy_wins(board).value(), difficulty < 4 ? 100 : 50);
        sheets.add(format_sheet(board.sheet()));
    }
    EXPECT_EQ(benday::hash_digits(sheets.result()), "8cd95bba36ff0617");
}

} // namespace
} // namespace oddjobs::bag_drop
