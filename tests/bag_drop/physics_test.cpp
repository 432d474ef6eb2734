#include "bag_drop/sheets.hpp"
#include "oddjobs/jobs/bag_drop/board/chapters.hpp"
#include "oddjobs/jobs/bag_drop/solver/greedy.hpp"
#include "oddjobs/jobs/bag_drop/solver/solver.hpp"

#include <iostream>

namespace oddjobs::bag_drop {
namespace {

constexpr std::string_view corners = "bags: R\n"
                                     "in >,v,>,v,>,>,v\n"
                                     ",>,^,>,^,v,<\n"
                                     "v,<,v,<,,>,v\n"
                                     "out R,^,<,^,<,<,<\n";

/// A belt that winds down a board to and fro, with a bend on every tile of the way.
Sheet zigzag(int length) {
    constexpr std::array eastward{Heading::south, Heading::east, Heading::north, Heading::east};
    Sheet sheet{.bags = std::vector(8, Booking{})};
    sheet.pieces[{0, 0}] = {Kind::feeder, {Heading::east}};
    Tile tile{1, 0};
    int sign = 1;
    const auto lay = [&](Heading way) {
        sheet.pieces[tile] = {Kind::belt, {way == Heading::east && sign < 0 ? Heading::west : way}};
        tile += step(sheet.pieces[tile].ways[0]);
    };
    for (int laid = 0; std::ssize(sheet.pieces) < length; ++laid) {
        if (laid > 0 && laid % 80 == 0) {
            lay(Heading::south);
            lay(Heading::south);
            sign = -sign;
            lay(Heading::south);
            lay(Heading::east);
        }
        lay(eastward.at(laid % eastward.size()));
    }
    sheet.pieces[tile] = {.kind = Kind::flight};
    return sheet;
}

TEST(Physics, AgreesWithTheModelOnRandomSheetsAndSettings) {
    int wins = 0;
    std::array<int, mishap_names.size()> losses{};
    for (int seed = 0; seed < 12000; ++seed) {
        const Board board(any_tangle(seed));
        benday::Random random("tangle", "gates", seed);
        Gates gates = random_gates(board, random);
        if (seed % 3 == 0) {
            gates = solve(board).value().solution.value_or(gates);
        }
        const Trial trial = try_gates(board, board.bags(), gates);
        const Ridden ridden = ride(board, gates);
        SCOPED_TRACE(format_sheet(board.sheet()) + format_gates(board, gates));
        ASSERT_EQ(ridden.failure.has_value(), trial.failure.has_value());
        if (!ridden.failure) {
            ASSERT_NEAR(ridden.ticks, trial.steps * ticks_per_step, ticks_per_step / 4.0);
            ++wins;
            continue;
        }
        ++losses.at(static_cast<std::size_t>(ridden.failure->mishap));
        if (ridden.failure->mishap == Mishap::bumped) {
            EXPECT_GT(ridden.knocks, 0) << "a bump is seen";
        }
    }
    std::cout << wins << " wins, and losses " << testing::PrintToString(losses) << "\n";
    EXPECT_GT(wins, 1000);
    EXPECT_THAT(losses, testing::Each(testing::Gt(20)));
}

TEST(Physics, NoBagGainsOrLosesAStepOverHundredsOfBends) {
    const Board board(zigzag(440));
    const Trial trial = try_gates(board, board.bags(), {});
    ASSERT_FALSE(trial.failure);
    const Ridden ridden = ride(board, {});
    EXPECT_FALSE(ridden.failure);
    EXPECT_NEAR(ridden.ticks, trial.steps * ticks_per_step, 2);
    EXPECT_EQ(ridden.knocks, 0);
}

TEST(Physics, ABagIsLateAtTheSameStepAsInTheModel) {
    std::array<int, 2> outcomes{};
    for (int length = 476; length < 484; ++length) {
        const Board board(zigzag(length));
        const bool is_in_time = solves(board, {});
        EXPECT_EQ(!ride(board, {}).failure, is_in_time) << length;
        ++outcomes.at(is_in_time ? 1 : 0);
    }
    EXPECT_THAT(outcomes, testing::Each(testing::Gt(0)));
}

/// Feeds bags closer than any game does, and gives the longest that one took.
int longest_ride(const Board& board, int bags, int least_gap) {
    const Track track(board);
    Hall hall(track, Gates(board.gates().size()), Hall::Pace::free);
    benday::Random random("crowd", "gaps");
    Events events;
    int longest = 0;
    for (int due = 0; hall.delivered()[0] < bags && longest < 100 * ticks_per_step;) {
        if (hall.clock() >= due && hall.fed() < bags) {
            hall.feed({});
            due = hall.clock() + least_gap + random.below(ticks_per_step);
        }
        events.start_tick();
        EXPECT_THAT(hall.step(events), testing::IsEmpty());
        if (!hall.bags().empty()) {
            longest = std::max(longest, hall.clock() - hall.bags().front().due_from);
        }
    }
    return longest;
}

TEST(Physics, TenThousandBagsGetThroughACourseOfCorners) {
    const Board board = board_of(corners);
    const int steps = board.distance(board.feeders().front(), Hue::red);
    EXPECT_LT(longest_ride(board, 10'000, 16), steps * ticks_per_step * 5 / 4);
}

TEST(Physics, BagsThatJostleInAMergeAllGetThrough) {
    const Board board = board_of("bags: R\nin >,flip >v,>,>,>,v\n,>,>,^,,out R");
    EXPECT_LT(longest_ride(board, 2000, 26), 20 * ticks_per_step);
}

TEST(Physics, WallsMergeIntoFarFewerShapes) {
    const std::vector<benday::Wall> declared =
        walls_of(read_sheet(project_folder() / "data/carousels/twins.csv"));
    const std::vector<benday::Wall> merged = merge_walls(declared);
    std::cout << declared.size() << " walls become " << merged.size() << "\n";
    EXPECT_LT(merged.size() * 5, declared.size());

    // A straight belt has one wall on each side, whichever way it runs.
    for (const char* text : {"bags: R\nin >,>,>,>,out R", "bags: R\nin v\nv\nv\nv\nout R"}) {
        EXPECT_EQ(walls_of(parse_sheet(text, "")).size(), 18U);
        EXPECT_EQ(merge_walls(walls_of(parse_sheet(text, ""))).size(), 2U);
    }
}

TEST(Levels, EachIsSolvableUsesEveryGateAndWinsUnderPhysicsInEverySolution) {
    for (const std::string_view name : level_names) {
        SCOPED_TRACE(name);
        const Board board = level_board(name);
        const Board bare(board.sheet().unbuilt());
        const Verdict verdict = solve(board).value();
        EXPECT_GT(verdict.solutions, 0);
        EXPECT_THAT(verdict.unused, testing::IsEmpty());
        EXPECT_TRUE(ride(bare, Gates(bare.gates().size())).failure) << "it starts unsolved";
        int won = 0;
        for (const Gates& gates : all_settings(board)) {
            won += solves(board, gates) && !ride(board, gates).failure ? 1 : 0;
        }
        EXPECT_EQ(won, verdict.solutions);
    }
}

TEST(Levels, InTheLastTwoChaptersReadingFromTheLeftMostlyFails) {
    for (const std::string_view name : {"two-desks", "cause-and-effect", "first-class",
                                        "mistaken-identity", "butterfly-effect"}) {
        EXPECT_GE(level_index(name), 6 * levels_in_a_chapter);
        EXPECT_LT(greedy_wins(level_board(name)).value(), 25) << name;
    }
    EXPECT_EQ(greedy_wins(level_board("peak-season")), 100)
        << "its seven gates are read off in turn";
}

} // namespace
} // namespace oddjobs::bag_drop
