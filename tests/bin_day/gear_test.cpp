#include "benday/play/match.hpp"
#include "bin_day/street.hpp"
#include "oddjobs/jobs/bin_day/rules/crew.hpp"
#include "oddjobs/jobs/bin_day/rules/score.hpp"

namespace oddjobs::bin_day {
namespace {

using benday::Button;
using benday::to_ticks;

using Geared = Street;

TEST_F(Geared, AWideHopperTakesBinsFromFurtherAndFromTheFront) {
    for (const bool has_it : {false, true}) {
        begin({{Work::bin, {42, 17}}}, with_gear(has_it ? "wide_hopper" : ""));
        pick_up_first_load(0);
        stand(0, hopper_of(world.truck.pose) + vec2{0, 4});
        wait(0.1f);
        EXPECT_EQ(offer_for(state, 0).verb == Verb::tip, has_it);
        stand(0, hopper_of(world.truck.pose) + vec2{12, 0}, west);
        tap(0, Button::attack);
        EXPECT_EQ(world.tally.done[Work::bin], has_it ? 1 : 0);
    }
}

TEST_F(Geared, NoGearWorksUntilSomeoneAsks) {
    begin({{Work::bin, {32, 17}}, {Work::fire, {41, 17}}},
          with_gear("grabber_arm grabber_arm water_cannon"));
    wait(20);
    EXPECT_EQ(world.tally.pay, 0);
}

TEST_F(Geared, AGrabberArmEmptiesABinThatIsWhackedAndRests) {
    begin({{Work::bin, {32, 17}}, {Work::bin, {36, 17}}, {Work::bin, {55, 17}}},
          with_gear("grabber_arm"));
    const auto whack_bin = [&](int index) {
        stand(0, world.loads[index].position + east);
        tap(0, Button::attack, 2);
        return world.tally.done[Work::bin];
    };
    EXPECT_EQ(whack_bin(2), 0) << "it is out of reach";
    EXPECT_EQ(whack_bin(0), 1);
    EXPECT_EQ(whack_bin(1), 1) << "it is resting";
    wait(3);
    EXPECT_EQ(whack_bin(1), 2);
    EXPECT_EQ(world.tally.earned[0], world.tally.pay);
}

TEST_F(Geared, AGrabberArmLetsAWorkerHaveTheBinThatItWasReachingFor) {
    begin({{Work::bin, {32, 17}}}, with_gear("grabber_arm"));
    stand(1, {30, 17}, west);
    tap(1, Button::attack, 0.1f);
    ASSERT_EQ(world.truck.arms[0].load, 0);
    pick_up_first_load(0);
    EXPECT_EQ(world.crew[0].holding, 0);
    EXPECT_EQ(world.tally.done[Work::bin], 0);
}

TEST_F(Geared, AWaterCannonIsFiredFromTheTap) {
    begin({{Work::fire, {41, 17}}}, with_gear("water_cannon"));
    stand(0, {30, 26});
    tap(0, Button::attack);
    EXPECT_EQ(world.tally.done[Work::fire], 0);
    stand(0, tap_of(world.truck.pose, {37, 0}) + vec2{0, -0.6f});
    tap(0, Button::attack);
    EXPECT_EQ(world.tally.done[Work::fire], 1);
}

TEST_F(Geared, AnchorsHaltLongerAndAreReadySooner) {
    begin({}, with_gear("anchor anchor"));
    stand_at_cab();
    tap(0, Button::special);
    const Truck& truck = world.truck;
    EXPECT_EQ(truck.halt.end - truck.halt.start, to_ticks(9));
    EXPECT_EQ(truck.brake_ready_at - truck.halt.end, to_ticks(1));
}

TEST_F(Geared, AKlaxonWhacksEachNearPestOnceAtAHalt) {
    begin({{Work::pest, {48, 17}}, {Work::pest, {46, 28}}, {Work::pest, {70, 17}}},
          with_gear("klaxon"));
    wait(0.1f);
    stand_at_cab();
    tap(0, Button::special, 0.2f);
    EXPECT_EQ(world.raccoons[0].health, tuning.raccoons.health - 1);
    EXPECT_EQ(world.raccoons[1].health, tuning.raccoons.health - 1);
    EXPECT_EQ(world.raccoons[2].health, tuning.raccoons.health);
}

TEST_F(Geared, PiggyBanksSneezeOutACoinThatPaysOnlyIfItIsFetched) {
    for (const bool is_fetched : {false, true}) {
        begin({}, with_gear("piggy_bank piggy_bank"));
        stand(0, {70, 22});
        stand(1, {72, 22});
        world.tally.streak = tuning.streak.bins_per_step;
        state.announce({Happening::emptied, {}, 0, 100});
        wait(1);
        ASSERT_TRUE(world.coin);
        EXPECT_EQ(world.tally.pay, 200);
        if (is_fetched) {
            stand(1, world.coin.value_or(Coin{}).position);
        }
        wait(is_fetched ? 0.1f : 7);
        EXPECT_FALSE(world.coin);
        EXPECT_EQ(world.tally.pay, is_fetched ? 320 : 200);
        EXPECT_EQ(world.tally.earned[1], is_fetched ? 120 : 0);
    }
}

TEST_F(Geared, SpringGlovesSnatchTheBinThatIsFaced) {
    for (const bool has_them : {false, true}) {
        for (const vec2 facing : {east, west}) {
            begin({{Work::bin, {50, 17}}}, with_gear("", has_them ? "spring_gloves" : ""));
            stand(0, {45, 17}, facing);
            tap(0, Button::use);
            EXPECT_EQ(world.crew[0].holding, has_them && facing == east ? 0 : none);
            EXPECT_FALSE(world.loads[0].was_passed);
        }
    }
}

TEST_F(Geared, AMalletDrivesABinIntoTheHopper) {
    for (const bool has_it : {false, true}) {
        begin({{Work::bin, {33, 17}}}, with_gear("", has_it ? "mallet" : ""));
        const vec2 way = benday::direction_of(hopper_of(world.truck.pose) - vec2{33, 17});
        stand(0, vec2{33, 17} - way, way);
        tap(0, Button::attack);
        EXPECT_EQ(world.tally.earned[0], has_it ? tuning.pay.work[Work::bin] : 0);
    }
}

TEST_F(Geared, AnArmTakesTheBinThatAMalletWouldSendNowhere) {
    begin({{Work::bin, {44, 17}}}, with_gear("grabber_arm", "mallet"));
    stand(0, {43, 17}, east);
    tap(0, Button::attack, 2);
    EXPECT_EQ(world.tally.done[Work::bin], 1);
}

TEST_F(Geared, ADashInAHelmetSendsOffAPestAndKeepsTheBin) {
    for (const bool has_it : {false, true}) {
        begin({{Work::bin, {44, 17}}, {Work::pest, {50, 27}}},
              with_gear("", has_it ? "helmet" : ""));
        pick_up_first_load(0);
        stand(0, world.raccoons[0].position + 2.5f * west, east);
        tap(0, Button::dash, 0.25f);
        EXPECT_EQ(world.tally.done[Work::pest], has_it ? 1 : 0);
        EXPECT_EQ(world.crew[0].holding, 0);
    }
}

TEST_F(Geared, ALiftingBeltThrowsASkipWhichNoMateCanCatch) {
    for (const bool is_aimed : {false, true}) {
        begin({{Work::skip, {50, 22}}}, with_gear("", "lifting_belt"));
        world.truck.along = 20;
        wait(0.1f);
        stand(0, world.loads[0].position + (is_aimed ? west : east), is_aimed ? east : west);
        tap(0, Button::use);
        stand(0, hopper_of(world.truck.pose) + 8.0f * west, is_aimed ? east : west);
        stand(1, world.crew[0].position + 6.0f * west);
        tap(0, Button::attack, 0.9f);
        EXPECT_EQ(world.tally.done[Work::skip], is_aimed ? 1 : 0);
        EXPECT_EQ(world.crew[0].holding, none);
        EXPECT_EQ(world.crew[1].holding, none);
        EXPECT_EQ(world.tally.accidents[1], is_aimed ? 0 : 1);
    }
}

TEST_F(Geared, SkatesSpeedUpOnlyTheirWearer) {
    begin({}, with_gear("", "skates skates skates"));
    stand(0, {42, 20});
    stand(1, {42, 25});
    push(0, east);
    push(1, east);
    wait(0.5f);
    EXPECT_NEAR(world.crew[0].velocity.x / world.crew[1].velocity.x, 1.36, 0.01);
}

TEST_F(Geared, SpringGlovesThrowFurther) {
    for (const bool has_them : {false, true}) {
        begin({{Work::bin, {42, 17}}}, with_gear("", has_them ? "spring_gloves" : ""));
        pick_up_first_load(0);
        world.truck.along = 12;
        wait(0.1f);
        stand(0, hopper_of(world.truck.pose) + 13.0f * west, east);
        tap(0, Button::attack, 2);
        EXPECT_EQ(world.tally.long_throws, has_them ? 1 : 0);
    }
}

TEST_F(Geared, AHosePackPoursThreeTimesFromOneFill) {
    begin({{Work::fire, {50, 27}}}, with_gear("", "hose_pack"));
    wait(20);
    ASSERT_EQ(world.fires[0].size, 3);
    stand(0, {52, 18});
    tap(0, Button::use);
    stand(0, {50, 24});
    for (int pour = 0; pour < 3; ++pour) {
        EXPECT_TRUE(load_held(world, 0)->full);
        tap(0, Button::use);
    }
    EXPECT_EQ(world.fires[0].state, FireState::out);
    EXPECT_FALSE(load_held(world, 0)->full);
}

TEST_F(Geared, AMalletNeedsOneWhackFromFurtherOff) {
    for (const bool has_it : {false, true}) {
        begin({{Work::pest, {48, 17}}}, with_gear("", has_it ? "mallet" : ""));
        wait(0.1f);
        stand(0, {45, 17});
        tap(0, Button::attack, 0.1f);
        EXPECT_EQ(world.raccoons[0].health, has_it ? 0 : tuning.raccoons.health);
    }
}

TEST_F(Geared, HelmetsAddHealthThatAlsoComesBack) {
    begin({}, with_gear("", "helmet helmet"));
    EXPECT_EQ(world.crew[0].health, 5);
    EXPECT_EQ(most_health(state, 1), 3);
    hurt_worker(state, 0, {}, Happening::bitten);
    wait(30);
    EXPECT_EQ(world.crew[0].health, 5);
}

TEST_F(Geared, ALiftingBeltCarriesBinsAtARunAndSkipsAlone) {
    begin({{Work::bin, {42, 17}}}, with_gear("", "lifting_belt"));
    pick_up_first_load(0);
    push(0, east);
    wait(0.5f);
    EXPECT_NEAR(glm::length(world.crew[0].velocity), tuning.crew.run_speed, 0.15);

    push(0, {});
    begin({{Work::skip, {33, 17}}}, with_gear("", "lifting_belt"));
    pick_up_first_load(0);
    push(0, {0, 1});
    wait(1);
    tap(0, Button::use);
    EXPECT_EQ(world.tally.done[Work::skip], 1);
}

TEST(AllGear, NoButtonMashingBreaksTheRules) {
    for_all([] {
        State state = starting_state(first_level_for(with_extras(any_options(), all_gear())));
        benday::Random random(state.town().seed, "mashing");
        std::vector<benday::Input> inputs(state.level->seats);
        while (state.ledger.tick < 2500 && state.world.ending == Ending::not_yet) {
            mash(inputs, random);
            step(state, inputs);
            check_invariants(state);
            for (int seat = 0; seat < state.level->seats; ++seat) {
                require((state.world.crew[seat].doing == Doing::driving) ==
                            (state.world.truck.driver == seat),
                        "the cab and its driver agree");
            }
        }
    });
}

TEST(AllGear, LeavesTheLevelAsItIsAndBotsStillWinIt) {
    const auto job = open(shipped_folders());
    int wins = 0;
    for (int index = 0; index < 24; ++index) {
        const benday::Options bare =
            options_for(std::to_string(index), 1 + index % 4, 1 + index / 4);
        benday::Match match(job->make(with_extras(bare, all_gear())));
        EXPECT_EQ(benday::Report(match.game().inspect({})).json(),
                  benday::Report(job->make(bare)->inspect({})).json());
        while (!match.is_over()) {
            match.step();
        }
        wins += match.game().outcome() == benday::Outcome::won ? 1 : 0;
    }
    EXPECT_GE(wins, 21);
}

TEST(Extras, BadOnesAreRefusedWithTheirKeyAndCause) {
    const auto error_for = [](const std::string& key, const std::string& value) {
        benday::Options options = options_for("bad", 1, 1);
        options.extras[key] = value;
        return error_of([&] { open(shipped_folders())->make(options); });
    };
    EXPECT_THAT(error_for("gear", "skates"), HasSubstr("gear: a power-up must be wide_hopper"));
    EXPECT_THAT(error_for("gear2", "mallet mallet"), HasSubstr("gear2: there can be at most 1"));
    EXPECT_THAT(error_for("story", "drizzle"), HasSubstr("story must be ordinary"));
}

} // namespace
} // namespace oddjobs::bin_day
