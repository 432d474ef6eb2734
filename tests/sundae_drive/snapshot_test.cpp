#include "oddjobs/jobs/sundae_drive/rules/state.hpp"
#include "oddjobs/jobs/sundae_drive/sundae_drive.hpp"
#include "support/rollback.hpp"

namespace oddjobs::sundae_drive {
namespace {

class DriveSnapshots : public testing::Test {
public:
    std::unique_ptr<benday::Job> job = open({.data = project_folder() / "data"});
};

TEST_F(DriveSnapshots, RestoreADriveExactly) {
    rollback::expect_exact_rollbacks(*job, {.ticks = 3600}, rollback::tap_state<State>);
}

TEST_F(DriveSnapshots, CoverEveryField) {
    rollback::expect_every_field_to_count(*job, {.ticks = 600});
}

TEST_F(DriveSnapshots, AreRefusedIfDamaged) {
    rollback::expect_damage_to_be_refused(*job, {.ticks = 600});
}

TEST_F(DriveSnapshots, OfAStoredPlayThroughEndInThePinnedHash) {
    EXPECT_EQ(rollback::final_hash(*job, "sundae_drive/play-through.txt"), "6fbd8ecbadf0e0e2");
}

} // namespace
} // namespace oddjobs::sundae_drive
