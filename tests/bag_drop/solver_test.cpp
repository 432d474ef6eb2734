#include "bag_drop/sheets.hpp"
#include "benday/core/hash.hpp"
#include "oddjobs/jobs/bag_drop/solver/maker.hpp"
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

TEST(Solver, CountsAGateThatNoBagReachesInAllItsSettings) {
    const Board board = board_of("bags: R\nin >,switch >v,out R\n,count >v,out B");
    const Verdict verdict = solve(board).value();
    EXPECT_EQ(verdict.settings, 20);
    EXPECT_EQ(verdict.solutions, 10);
    EXPECT_THAT(verdict.unused, testing::ElementsAre(Tile{1, 1}));
}

TEST(Solver, AgreesWithTryingEverySetting) {
    int solvable = 0;
    for (int seed = 0; seed < 1500; ++seed) {
        const Board board(tangle(seed));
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

TEST(Maker, MakesTidyPuzzlesWithFewSolutionsAndNoUnusedGate) {
    for_all([] {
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
        }
    });
}

TEST(Maker, GetsHarderAndAlwaysMakesTheSameFromASeed) {
    std::int64_t settings = 0;
    benday::Hasher sheets;
    for (int difficulty = 1; difficulty <= 6; ++difficulty) {
        const Board board(make_puzzle("pinned", difficulty));
        EXPECT_GT(solve(board).value().settings, settings);
        settings = solve(board).value().settings;
        sheets.add(format_sheet(board.sheet()));
    }
    EXPECT_EQ(benday::hash_digits(sheets.result()), "c728a3e4cc3774f5");
}

} // namespace
} // namespace oddjobs::bag_drop
