#include "oddjobs/jobs/bin_day/art/muck.hpp"
#include "oddjobs/jobs/bin_day/art/special_bins.hpp"
#include "oddjobs/jobs/bin_day/art/spills.hpp"
#include "oddjobs/jobs/bin_day/art/town_hazards.hpp"
#include "support/support.hpp"

namespace oddjobs::art {
namespace {

TEST(PropSizes, AFullBinIsLargerThanAnEmptiedOne) {
    for (const auto make : {make_bin, make_barrel}) {
        const vec3 full = make(BinLook::full)->bounds.size();
        const vec3 emptied = make(BinLook::emptied)->bounds.size();
        EXPECT_GT(full.x, 1.2f * emptied.x);
        EXPECT_GT(full.y, 1.2f * emptied.y);
    }
}

TEST(PropSizes, SofasAndSpillsAreAsLargeAsTheRulesTakeThemToBe) {
    for (const bool is_old : {false, true}) {
        const vec3 sofa = make_sofa(is_old)->bounds.size();
        EXPECT_NEAR(sofa.x, 2.4f, 0.15f);
        EXPECT_NEAR(sofa.z, 0.9f, 0.1f);
    }
    for (const auto make : {make_puddle, make_slops, make_ice_patch, make_mud_patch}) {
        const vec3 spill = make()->bounds.size();
        EXPECT_NEAR(spill.x, 1.85f, 0.2f);
        EXPECT_NEAR(spill.z, 1.85f, 0.2f);
        EXPECT_LT(spill.y, 0.1f);
    }
}

TEST(PropSizes, TheTrainFitsItsTunnel) {
    const Railway railway = make_railway();
    for (const MeshRef& car :
         {railway.engine, railway.wagons[0], railway.wagons[1], railway.wagons[2]}) {
        EXPECT_NEAR(car->bounds.size().x, 2.4f, 0.1f);
        EXPECT_NEAR(car->bounds.size().z, 5.5f, 0.1f);
        EXPECT_LT(car->bounds.high.y, 3.6f);
    }
}

} // namespace
} // namespace oddjobs::art
