#include "benday/core/clock.hpp"
#include "bin_day/street.hpp"
#include "oddjobs/jobs/bin_day/level/sites.hpp"
#include "oddjobs/jobs/bin_day/rules/offers.hpp"
#include "oddjobs/jobs/bin_day/rules/score.hpp"
#include "oddjobs/jobs/bin_day/rules/truck.hpp"

namespace oddjobs::bin_day {
namespace {

using benday::Button;
using benday::to_ticks;

TEST_F(Street, ABinSlowsItsCarrierAndPaysWhenTipped) {
    begin({{Work::bin, {42, 17}}});
    pick_up_first_load(0);
    push(0, east);
    wait(0.5f);
    EXPECT_NEAR(glm::length(world.crew[0].velocity), tuning.crew.carry_speed, 0.1);

    push(0, {});
    stand(0, {33, 22.5f});
    wait(0.1f);
    tap(0, Button::use);
    EXPECT_EQ(world.tally.done[Work::bin], 1);
    EXPECT_EQ(world.tally.pay, tuning.pay.work[Work::bin]);

    pick_up_first_load(0);
    EXPECT_EQ(world.crew[0].holding, none) << "an emptied bin cannot be paid for twice";
}

TEST_F(Street, TheTruckWaitsOnceBeforeAWrongTurn) {
    for (const bool is_steered : {false, true}) {
        begin({}, {}, [](Level& level) {
            level.round = {{{4, 1}, Heading::east}, {{4, 2}, Heading::south}};
        });
        world.truck.halt = {};
        wait(14);
        EXPECT_EQ(world.truck.speed, 0);
        EXPECT_EQ(chosen_way(), Heading::east);
        if (is_steered) {
            change_way(state, 0, 1);
            ASSERT_EQ(chosen_way(), Heading::south);
        }
        wait(1);
        EXPECT_EQ(world.truck.speed > 0, is_steered);
        wait(7);
        EXPECT_EQ(world.truck.speed, tuning.truck.speed);
    }
}

TEST_F(Street, TheTruckTakesATurnThatTheCrewChoseWithoutWaiting) {
    begin({}, {},
          [](Level& level) { level.round = {{{4, 1}, Heading::east}, {{5, 1}, Heading::east}}; });
    world.truck.halt = {};
    change_way(state, 0, 1);
    wait(14);
    EXPECT_EQ(world.truck.speed, tuning.truck.speed);
}

TEST_F(Street, ALongThrowPaysExtra) {
    begin({{Work::bin, {42, 17}}});
    pick_up_first_load(0);
    stand(0, {38, 16}, glm::normalize(vec2{-1, 2}));
    tap(0, Button::attack);
    EXPECT_EQ(world.tally.long_throws, 1);
    EXPECT_EQ(world.tally.pay, tuning.pay.work[Work::bin] + tuning.pay.long_throw);
}

TEST_F(Street, AThrowOverTheFenceSpillsInTheStreet) {
    begin({{Work::bin, {42, 17}}});
    pick_up_first_load(0);
    stand(0, {45, 17}, {0, -1});
    tap(0, Button::attack);
    EXPECT_EQ(world.loads[0].state, LoadState::spilled);
    EXPECT_GT(world.loads[0].position.y, tile_size);
}

TEST_F(Street, APassIsCaughtAndPaysOnlyOnDelivery) {
    begin({{Work::bin, {46, 17}}});
    pick_up_first_load(0);
    stand(0, {48, 17}, west);
    stand(1, {41, 17});
    tap(0, Button::attack);
    EXPECT_EQ(world.crew[1].holding, 0);
    EXPECT_EQ(world.tally.pay, 0);

    stand(1, {33, 22.5f});
    wait(0.1f);
    tap(1, Button::use);
    EXPECT_EQ(world.tally.passes, 1);
    EXPECT_EQ(world.tally.earned[1], world.tally.pay);
    EXPECT_EQ(world.tally.pay, tuning.pay.work[Work::bin] + tuning.pay.pass);
}

TEST_F(Street, ASkipMovesOnlyWithTwo) {
    begin({{Work::skip, {33, 17}}});
    pick_up_first_load(0);
    push(0, {0, 1});
    wait(1);
    EXPECT_EQ(world.loads[0].position, (vec2{33, 17}));

    pick_up_first_load(1);
    push(1, {0, 1});
    wait(0.4f);
    tap(0, Button::use);
    EXPECT_EQ(world.tally.done[Work::skip], 1);
    EXPECT_EQ(world.crew[1].holding, none);
}

TEST_F(Street, OneWhoPushesASkipDragsAnIdleMateFasterThanTheTruck) {
    begin({{Work::skip, {44, 17}}});
    pick_up_first_load(0);
    pick_up_first_load(1);
    push(0, east);
    wait(1);
    EXPECT_GT(world.loads[0].position.x - 44, 1.3f * tuning.truck.speed);
}

TEST_F(Street, AFireGrowsAndTakesABucketForEachSize) {
    begin({{Work::fire, {45, 17}}});
    wait(10);
    ASSERT_EQ(world.fires[0].size, 2);

    stand(0, {37, 20});
    tap(0, Button::use, 0.6f);
    stand(0, {42, 17});
    tap(0, Button::use, 0.6f);
    EXPECT_EQ(world.fires[0].size, 1);

    stand(0, {51, 17});
    tap(0, Button::use, 0.6f);
    stand(0, {51, 18}, west);
    tap(0, Button::attack);
    EXPECT_EQ(world.fires[0].state, FireState::out) << "filled at the hydrant, and thrown";
    EXPECT_EQ(world.tally.done[Work::fire], 1);
}

TEST_F(Street, ARaccoonTipsABinAndFleesAfterTwoWhacks) {
    begin({{Work::bin, {50, 17}}, {Work::pest, {53, 19}}});
    stand(0, {32, 28});
    wait(3);
    EXPECT_EQ(world.loads[0].state, LoadState::spilled);
    for (int whack = 0; whack < 2; ++whack) {
        stand(0, world.raccoons[0].position + vec2{0, 1.5f});
        tap(0, Button::attack, 0.5f);
        EXPECT_EQ(world.tally.done[Work::pest], whack);
    }
}

TEST_F(Street, ThreeBitesKnockOutAndAMateHelpsUp) {
    begin({{Work::pest, {50, 17}}});
    stand(0, {48, 20});
    stand(1, {31, 29});
    while (world.tally.knock_outs == 0 && world.clock < to_ticks(20)) {
        wait(0.1f);
    }
    ASSERT_EQ(world.crew[0].doing, Doing::knocked_out);
    const World snapshot = world;

    wait(1);
    stand(1, world.crew[0].position + west);
    tap(1, Button::use, 0.1f);
    EXPECT_EQ(world.crew[0].health, tuning.crew.health);

    world = snapshot;
    wait(6);
    EXPECT_FALSE(world.crew[0].is_up());
    wait(1.1f);
    EXPECT_TRUE(world.crew[0].is_up()) << "left alone, it gets up by itself";
}

TEST_F(Street, ADashIsFastAndNeedsARest) {
    begin({});
    stand(0, {32, 17});
    tap(0, Button::dash, 0.5f);
    const float after_one = world.crew[0].position.x;
    EXPECT_GT(after_one, 35);
    tap(0, Button::dash, 0.4f);
    EXPECT_EQ(world.crew[0].position.x, after_one);
}

TEST_F(Street, APressWhileBusyIsKept) {
    begin({{Work::bin, {32, 21}}});
    stand(0, {33, 22});
    tap(0, Button::use, 0.1f);
    tap(0, Button::use, 0.5f);
    EXPECT_EQ(world.tally.done[Work::bin], 1);
}

TEST_F(Street, LeversWorkOnlyAtTheCab) {
    begin({});
    world.truck.halt = {};
    stand(0, {33, 17});
    tap(0, Button::next, 0.3f);
    tap(0, Button::special, 2);
    EXPECT_EQ(chosen_way(), Heading::east);
    EXPECT_EQ(world.truck.speed, tuning.truck.speed);

    stand(0, levers_of(world.truck.pose, {40, 0}) + vec2{0.8f, -0.7f});
    tap(0, Button::special, 1);
    EXPECT_EQ(world.truck.speed, 0);
    tap(0, Button::use, 0.6f);
    EXPECT_EQ(chosen_way(), Heading::east) << "a grab never moves the lever";
    tap(0, Button::next, 0.3f);
    EXPECT_EQ(chosen_way(), Heading::south);

    wait(25);
    EXPECT_EQ(world.truck.plan.route()[world.truck.leg].tile, (Tile{4, 2}));
}

TEST_F(Street, TheForecastTellsWhetherAWayArrivesInTime) {
    for (const int steps : {0, 1}) {
        begin({});
        wait(40);
        world.truck.halt = {};
        change_way(state, 0, steps);
        const bool forecast = is_on_time(state);
        wait(70);
        EXPECT_EQ(forecast, steps == 0);
        EXPECT_EQ(forecast, world.ending == Ending::arrived);
    }
}

TEST_F(Street, AStragglerIsBroughtBack) {
    begin({});
    stand(0, {75, 22});
    wait(2);
    EXPECT_EQ(world.crew[0].position, (vec2{75, 22}));
    wait(1.6f);
    EXPECT_TRUE(benday::within(world.crew[0].position, world.truck.pose.position, 5));
}

TEST_F(Street, OneStarForWorkGoesOnAndThreeWin) {
    begin({});
    world.truck.halt = {};
    wait(60);
    EXPECT_EQ(incentives_met(state), 1);
    EXPECT_FALSE(may_go_on(state)) << "par alone is no day's work";
    world.tally.done[Work::bin] = 1;
    EXPECT_TRUE(may_go_on(state));
    EXPECT_FALSE(is_full_win(state));
    EXPECT_EQ(pay_slip(state).par_bonus,
              (to_ticks(70) - world.clock) / 60 * tuning.pay.second_under_par);

    world.tally.done = {{1, 0, 1, 0}};
    EXPECT_TRUE(is_full_win(state));
}

TEST_F(Street, AContractMayAskForMoreStars) {
    begin({}, {.stars_to_pass = 3});
    world.truck.halt = {};
    world.tally.done[Work::bin] = 1;
    wait(60);
    EXPECT_FALSE(may_go_on(state));
    world.tally.done[Work::fire] = 1;
    EXPECT_TRUE(may_go_on(state));
}

TEST_F(Street, ACarrierIsNotWedgedBetweenAVanAndBins) {
    std::vector<std::pair<Work, vec2>> bins{{Work::bin, {49, 22}}};
    for (const float x : {51.5f, 52.7f, 53.9f}) {
        bins.emplace_back(Work::bin, vec2{x, 17.4f});
    }
    begin(bins, {}, [](Level& level) {
        edit_town(level, [](Town& town) {
            town.plots[town.roads.index_of({3, 1})] = {
                .cars = {{{52.5f, 19.1f}, east, car_size / 2.0f}}};
        });
    });
    pick_up_first_load(0);
    stand(0, {49.5f, 17.7f});
    push(0, east);
    wait(2.6f);
    EXPECT_GT(world.crew[0].position.x, 55.5f);
}

TEST_F(Street, RunningOutOfTimeLosesWhateverWasDone) {
    begin({});
    world.tally.done = {{1, 0, 1, 0}};
    wait(120);
    EXPECT_EQ(world.clock, to_ticks(100));
    EXPECT_FALSE(may_go_on(state));
}

TEST(Rules, NoButtonMashingBreaksThem) {
    for_all([] {
        State state = starting_state(first_level_for(any_options()));
        benday::Random random(state.town().seed, "mashing");
        std::vector<benday::Input> inputs(state.level->seats);
        while (state.world.clock < 4000) {
            mash(inputs, random);
            step(state, inputs);
            if (state.world.clock % 5 == 0) {
                check_invariants(state);
            }
        }
    });
}

} // namespace
} // namespace oddjobs::bin_day
