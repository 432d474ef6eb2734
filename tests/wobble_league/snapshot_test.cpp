#include "oddjobs/jobs/wobble_league/grounds/roam.hpp"
#include "oddjobs/jobs/wobble_league/rules/state.hpp"
#include "oddjobs/jobs/wobble_league/wobble_league.hpp"
#include "support/rollback.hpp"

namespace oddjobs::wobble_league {
namespace {

class WobbleSnapshots : public testing::Test {
public:
    std::unique_ptr<benday::Job> job = open({.data = project_folder() / "data"});
};

TEST_F(WobbleSnapshots, RestoreEverySportInEveryArenaExactly) {
    for (const std::string_view sport : sport_names) {
        SCOPED_TRACE(sport);
        for (const std::string_view arena : arena_names) {
            SCOPED_TRACE(arena);
            rollback::expect_exact_rollbacks(
                *job,
                {.settings = {{"mode", std::string(sport)}, {"place", std::string(arena)}},
                 .ticks = 600},
                rollback::tap_state<State>);
        }
    }
}

TEST_F(WobbleSnapshots, RestoreEveryTwistAndTheVisitorsExactly) {
    std::size_t number = 0;
    for (const std::string_view twist : facts().twists) {
        SCOPED_TRACE(twist);
        const std::string sport(sport_names.at(number % sport_names.size()));
        const std::string rival(rival_names.at(number++ % rival_names.size()));
        rollback::expect_exact_rollbacks(*job,
                                         {.settings = {{"mode", sport},
                                                       {"twist", std::string(twist)},
                                                       {"seats", "2"},
                                                       {"rival", rival}},
                                          .ticks = 600},
                                         rollback::tap_state<State>);
    }
}

TEST_F(WobbleSnapshots, RestoreTheGroundsExactly) {
    rollback::expect_exact_rollbacks(*job, {.settings = {{"place", "grounds"}}, .ticks = 1500},
                                     rollback::tap_state<Roam>);
}

TEST_F(WobbleSnapshots, TouchOnlyTheTilesOfPaintThatTheyChange) {
    const std::unique_ptr<benday::Game> game = rollback::make_game(*job, {});
    const benday::Snapshot bare = rollback::snapshot_of(*game);
    const benday::PaintMap& floor = benday::state_of<State>(*game).paint.front();
    benday::TileRevisions seen;
    floor.revisions().catch_up(seen);
    rollback::play(*game, {.ticks = 120}, [](const rollback::Inputs& /*inputs*/) {});
    const std::size_t painted = floor.revisions().catch_up(seen).size();
    ASSERT_GT(painted, 0U);

    restore(*game, rollback::snapshot_of(*game));
    EXPECT_TRUE(floor.revisions().catch_up(seen).empty());
    restore(*game, bare);
    EXPECT_EQ(floor.revisions().catch_up(seen).size(), painted);
}

TEST_F(WobbleSnapshots, CoverEveryField) {
    rollback::expect_every_field_to_count(
        *job, {.settings = {{"place", "aquarium"}, {"twist", "gale"}}, .ticks = 300});
    rollback::expect_every_field_to_count(*job, {.settings = {{"place", "grounds"}}, .ticks = 120});
}

TEST_F(WobbleSnapshots, AreRefusedIfDamaged) {
    rollback::expect_damage_to_be_refused(
        *job, {.settings = {{"place", "aquarium"}, {"twist", "gale"}}, .ticks = 300});
}

TEST_F(WobbleSnapshots, OfAStoredPlayThroughEndInThePinnedHash) {
    EXPECT_EQ(rollback::final_hash(*job, "wobble_league/play-through.txt"), "861605651c76921d");
}

} // namespace
} // namespace oddjobs::wobble_league
