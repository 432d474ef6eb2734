#include "oddjobs/jobs/bag_drop/bag_drop.hpp"
#include "oddjobs/jobs/bag_drop/rules/state.hpp"
#include "support/rollback.hpp"

namespace oddjobs::bag_drop {
namespace {

class BagDropSnapshots : public testing::Test {
public:
    std::unique_ptr<benday::Job> job = open({.data = project_folder() / "data"});
};

TEST_F(BagDropSnapshots, RestoreAPuzzleExactly) {
    rollback::expect_exact_rollbacks(*job, {.settings = {{"place", "grand-tour"}}, .ticks = 2400},
                                     rollback::tap_state<State>);
}

TEST_F(BagDropSnapshots, RestoreWhatIsBuiltExactly) {
    rollback::expect_exact_rollbacks(*job, {.settings = {{"place", "final-call"}}, .ticks = 2400},
                                     rollback::tap_state<State>);
}

TEST_F(BagDropSnapshots, RestoreRushExactly) {
    rollback::expect_exact_rollbacks(*job, {.settings = {{"mode", "versus"}}, .ticks = 3000},
                                     rollback::tap_state<State>);
    rollback::expect_exact_rollbacks(
        *job, {.settings = {{"mode", "rush"}, {"difficulty", "6"}}, .ticks = 2400},
        rollback::tap_state<State>);
}

TEST_F(BagDropSnapshots, CoverEveryField) {
    rollback::expect_every_field_to_count(*job, {.settings = {{"mode", "rush"}}, .ticks = 600});
    rollback::expect_every_field_to_count(*job,
                                          {.settings = {{"place", "grand-tour"}}, .ticks = 600});
}

TEST_F(BagDropSnapshots, AreRefusedIfDamaged) {
    rollback::expect_damage_to_be_refused(*job, {.settings = {{"mode", "rush"}}, .ticks = 600});
}

TEST_F(BagDropSnapshots, OfAStoredPlayThroughEndInThePinnedHash) {
    EXPECT_EQ(rollback::final_hash(*job, "bag_drop/puzzle-play-through.txt"), "4caa5d3fefc6769d");
    EXPECT_EQ(rollback::final_hash(*job, "bag_drop/rush-play-through.txt"), "9b530fd443ccf87a");
}

} // namespace
} // namespace oddjobs::bag_drop
