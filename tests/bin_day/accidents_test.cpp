#include "bin_day/street.hpp"
#include "oddjobs/jobs/bin_day/bot/crew_bot.hpp"
#include "oddjobs/jobs/bin_day/level/yards.hpp"
#include "oddjobs/jobs/bin_day/rules/aiming.hpp"
#include "oddjobs/jobs/bin_day/rules/crew.hpp"
#include "oddjobs/jobs/bin_day/rules/loads.hpp"
#include "oddjobs/jobs/bin_day/view/notices.hpp"

namespace oddjobs::bin_day {
namespace {

using benday::Button;

class Accidents : public Street {
public:
    /// Seat 1 holds a bin, just east of seat 0.
    void line_up(const Extras& extras = {}) {
        begin({{Work::bin, {50, 22}}}, extras);
        pick_up_first_load(1);
        stand(1, {50, 22});
        stand(0, {48.8f, 22});
    }

    /// A prize inside a hedge, on the north pavement.
    void begin_with_pen(const Extras& extras = {}) {
        begin({{Work::bin, {37.5f, 16}}}, extras, [](Level& level) {
            level.spots[0].contents = Contents::prize;
            level.yards = {{.area = {{37.5f, 16.5f}, {0, 1}, {1.5f, 2.1f}}}};
            plant_hedges(level);
        });
    }

    bool is_in_pen(int seat) const {
        return yard_at(*state.level, world.crew[seat].position) != nullptr;
    }
};

TEST_F(Accidents, TheSummaryNamesWhoFellMost) {
    line_up();
    for (int fall = 0; fall < 2; ++fall) {
        stand(0, world.crew[1].position + west);
        tap(0, Button::attack, 3);
    }
    const auto credits = summary_for(load_locale(shipped_folders(), "en"), state, "round").credits;
    EXPECT_EQ(credits.at(0).text, "");
    EXPECT_EQ(credits.at(1).text, "2 falls");
}

TEST_F(Accidents, AWhackCostsAMateASecondAndTheLoadButNoHealthAndThenCannotBeRepeated) {
    line_up();
    tap(0, Button::attack, 0.5f);
    EXPECT_EQ(world.crew[1].doing, Doing::tumbling);
    EXPECT_EQ(world.loads[0].state, LoadState::spilled);
    wait(0.5f);
    EXPECT_TRUE(world.crew[1].is_up());
    EXPECT_EQ(world.crew[1].health, most_health(state, 1));

    stand(0, world.crew[1].position + west);
    tap(0, Button::attack, 0.4f);
    EXPECT_TRUE(world.crew[1].is_up());
    wait(1.5f);
    stand(0, world.crew[1].position + west);
    tap(0, Button::attack, 0.1f);
    EXPECT_FALSE(world.crew[1].is_up());
}

TEST_F(Accidents, ADashBowlsAMateOver) {
    line_up();
    tap(0, Button::dash, 0.2f);
    EXPECT_EQ(world.crew[1].doing, Doing::tumbling);
    EXPECT_TRUE(world.crew[0].is_up());
}

TEST_F(Accidents, AStrayBinBowlsOverAMateWithFullHands) {
    begin({{Work::bin, {48, 22}}, {Work::bin, {70, 22}}});
    pick_up_first_load(0);
    take_load(state, 1, 1);
    stand(0, {48, 22});
    stand(1, throw_target(state, 0).position);
    tap(0, Button::attack, 0.7f);
    EXPECT_EQ(world.crew[1].doing, Doing::tumbling);
}

TEST_F(Accidents, SpiltWaterFloorsARunnerAndNotAWalkerAndDriesUp) {
    const auto falls_at = [&](float pace, float after_seconds) {
        begin({});
        inputs = {};
        stand(1, {48, 22});
        take_water(state, 1);
        tap(1, Button::attack, after_seconds);
        world.loads[0].state = LoadState::done;
        stand(0, world.loads[0].position + west * 2.5f);
        push(0, east * pace);
        wait(1.5f);
        return world.tally.all_accidents() > 0;
    };
    EXPECT_TRUE(falls_at(1, 2));
    EXPECT_FALSE(falls_at(0.5f, 2));
    EXPECT_FALSE(falls_at(1, 11));
}

TEST_F(Accidents, TheTruckTootsBeforeItFlattens) {
    begin({});
    world.truck.halt = {};
    wait(2);
    stand(0, world.truck.plan.track().at(world.truck.along + 8).position);
    std::vector<Happening> happenings;
    while (world.crew[0].is_up() && world.clock < 600) {
        step(state, inputs);
        for (const Event& event : state.ledger.events) {
            happenings.push_back(event.what);
        }
    }
    EXPECT_THAT(happenings, testing::ElementsAre(Happening::tooted, Happening::flattened));
}

TEST_F(Accidents, AMateThrownIntoTheHopperIsSpatOutAndTheirBinIsEmptied) {
    line_up();
    stand(0, {28, 22.5f});
    stand(1, {29, 22.5f});
    tap(0, Button::use, 0.4f);
    ASSERT_EQ(world.crew[1].doing, Doing::carried);
    tap(0, Button::attack, 0.6f);
    EXPECT_EQ(world.crew[1].doing, Doing::swallowed);
    EXPECT_EQ(world.tally.done[Work::bin], 1);
    wait(1);
    EXPECT_TRUE(world.crew[1].is_up());
    EXPECT_GT(truck_body(world.truck.pose).distance_to(world.crew[1].position), 2);
}

TEST_F(Accidents, ACarriedMateWrigglesFreeOrIsLetGoBeforeLong) {
    line_up();
    tap(0, Button::use, 1);
    tap(1, Button::dash, 0.4f);
    EXPECT_TRUE(world.crew[1].is_up());
    line_up();
    tap(0, Button::use, 5);
    EXPECT_TRUE(world.crew[1].is_up());
    EXPECT_TRUE(world.crew[0].has_free_hands());
}

TEST_F(Accidents, ABotThrownOverAHedgeFetchesThePrizeAndClimbsOut) {
    begin_with_pen();
    stand(0, {31, 17});
    stand(1, {32, 17});
    tap(0, Button::use, 0.4f);
    tap(0, Button::attack, 0.7f);
    ASSERT_TRUE(is_in_pen(1));
    const auto bot = make_crew_bot(state, 1, benday::Skill::fair);
    for (int tick = 0; tick < 300; ++tick) {
        inputs[1] = bot->decide(1);
        step(state, inputs);
    }
    EXPECT_GT(world.tally.pay, tuning.pay.prize);
    EXPECT_FALSE(is_in_pen(1));
}

TEST_F(Accidents, AHedgeIsVaultedOnlyWhereNoMateCanThrow) {
    for (const bool has_accidents : {true, false}) {
        begin_with_pen({.has_accidents = has_accidents});
        stand(0, {34, 17});
        tap(0, Button::dash, 0.8f);
        EXPECT_EQ(is_in_pen(0), !has_accidents);
    }
}

TEST_F(Accidents, CanAllBeSwitchedOff) {
    line_up({.has_accidents = false});
    world.truck.halt = {};
    benday::Random random("off", "mashing");
    std::vector<benday::Input> mashed(2);
    for (int tick = 0; tick < 3000; ++tick) {
        mash(mashed, random);
        step(state, mashed);
        ASSERT_EQ(world.crew[0].carrying, none);
    }
    EXPECT_EQ(world.tally.all_accidents(), 0);
}

TEST_F(Accidents, ASlidingBinBowlsOverWhoeverIsInItsWayAndSlidesOn) {
    begin({{Work::bin, {48, 17}}});
    stand(0, {47, 17}, east);
    stand(1, {52, 17});
    take_water(state, 1);
    world.conditions.bins_slide = true;
    tap(0, Button::attack, 0.6f);
    EXPECT_EQ(world.tally.accidents[1], 1);
    EXPECT_EQ(world.loads[0].state, LoadState::standing);
    EXPECT_GT(world.loads[0].position.x, 53);
}

} // namespace
} // namespace oddjobs::bin_day
