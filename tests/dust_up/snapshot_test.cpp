#include "oddjobs/jobs/dust_up/dust_up.hpp"
#include "oddjobs/jobs/dust_up/rules/state.hpp"
#include "support/rollback.hpp"

namespace oddjobs::dust_up {
namespace {

class DustUpSnapshots : public testing::Test {
public:
    std::unique_ptr<benday::Job> job = open({.data = project_folder() / "data"});
};

TEST_F(DustUpSnapshots, RestoreEveryModeExactly) {
    for (const std::string_view mode : facts().modes) {
        SCOPED_TRACE(mode);
        rollback::expect_exact_rollbacks(*job,
                                         {.settings = {{"mode", std::string(mode)}}, .ticks = 6000},
                                         rollback::tap_state<State>);
    }
}

TEST_F(DustUpSnapshots, RestoreEveryTwistExactly) {
    std::size_t house = 0;
    for (const std::string_view twist : facts().twists) {
        SCOPED_TRACE(twist);
        const std::string place(house_names.at(house++ % house_names.size()));
        rollback::expect_exact_rollbacks(
            *job, {.settings = {{"twist", std::string(twist)}, {"place", place}}, .ticks = 1600},
            rollback::tap_state<State>);
    }
}

TEST_F(DustUpSnapshots, CoverEveryField) {
    rollback::expect_every_field_to_count(*job, {.ticks = 1500});
}

TEST_F(DustUpSnapshots, AreRefusedIfDamaged) {
    rollback::expect_damage_to_be_refused(*job, {.ticks = 1500});
}

TEST_F(DustUpSnapshots, OfAStoredPlayThroughEndInThePinnedHash) {
    EXPECT_EQ(rollback::final_hash(*job, "dust_up/play-through.txt"), "ec35a9484182d80a");
}

} // namespace
} // namespace oddjobs::dust_up
