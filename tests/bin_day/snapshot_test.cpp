#include "oddjobs/jobs/bin_day/bin_day.hpp"
#include "oddjobs/jobs/bin_day/rules/state.hpp"
#include "support/rollback.hpp"

namespace oddjobs::bin_day {
namespace {

class BinDaySnapshots : public testing::Test {
public:
    std::unique_ptr<benday::Job> job = open({.data = project_folder() / "data"});
};

rollback::EventTap tap_ledger(const benday::Game& game) {
    return rollback::tap(benday::state_of<State>(game).ledger.events);
}

TEST_F(BinDaySnapshots, RestoreARoundExactly) {
    rollback::expect_exact_rollbacks(*job, {.settings = {{"difficulty", "4"}}, .ticks = 2400},
                                     tap_ledger);
    rollback::expect_exact_rollbacks(*job, {.settings = {{"place", "village"}}}, tap_ledger);
}

TEST_F(BinDaySnapshots, RestoreTheTimeMachineExactly) {
    rollback::expect_exact_rollbacks(
        *job,
        {.settings = {{"gear", "time_machine grabber_arm water_cannon cab_key"}},
         .ticks = 1200,
         .commands = {{700, {"fire", "rewind"}}}},
        tap_ledger);
}

TEST_F(BinDaySnapshots, RestoreTheStormExactly) {
    rollback::expect_exact_rollbacks(*job, {.settings = {{"story", "storm"}}, .ticks = 9000},
                                     tap_ledger);
}

TEST_F(BinDaySnapshots, RestoreEveryModeAndTwistExactly) {
    for (const std::string_view mode : facts().modes) {
        rollback::expect_exact_rollbacks(
            *job, {.settings = {{"mode", std::string(mode)}}, .ticks = 700}, tap_ledger);
    }
    for (const std::string_view twist : facts().twists) {
        rollback::expect_exact_rollbacks(
            *job, {.settings = {{"twist", std::string(twist)}}, .ticks = 700}, tap_ledger);
    }
}

TEST_F(BinDaySnapshots, CoverEveryField) {
    rollback::expect_every_field_to_count(
        *job, {.settings = {{"gear", "time_machine"}, {"difficulty", "5"}}, .ticks = 300});
}

TEST_F(BinDaySnapshots, AreRefusedIfDamaged) {
    rollback::expect_damage_to_be_refused(
        *job, {.settings = {{"gear", "time_machine"}, {"difficulty", "5"}}, .ticks = 300});
}

TEST_F(BinDaySnapshots, OfAStoredPlayThroughEndInThePinnedHash) {
    EXPECT_EQ(rollback::final_hash(*job, "bin_day/play-through.txt"), "fb29116b49911fa3");
}

} // namespace
} // namespace oddjobs::bin_day
