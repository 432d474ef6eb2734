#include "dust_up/bare_house.hpp"
#include "oddjobs/jobs/dust_up/rules/work.hpp"

namespace oddjobs::dust_up {
namespace {

TEST_F(InABareHouse, AThingChangesSidesOnlyAtNoHealthAndAtFullHealth) {
    for (const int health : {2, 1, 0, 0}) {
        press(mess_seat);
        EXPECT_EQ(plant().health, health);
        EXPECT_EQ(plant().owner, health == 0 ? Side::mess : Side::tidy);
    }
    mess.at = {20'000, 0};
    tidy.at = {4800, 0};
    for (const int health : {1, 2, 3, 3}) {
        press(tidy_seat);
        EXPECT_EQ(plant().health, health);
        EXPECT_EQ(plant().owner, health == 3 ? Side::tidy : Side::mess);
    }
}

TEST_F(InABareHouse, HoldingTheButtonIsOnePress) {
    play_seat(mess_seat, pressing(work_button), 100);
    EXPECT_EQ(plant().health, 2);
}

TEST_F(InABareHouse, ReachGoesAcrossTheJoinButNotUpToATableOrThroughTheFloor) {
    mess.at = {state.house.ring.length - 400, 0};
    plant().at = {400, 0};
    EXPECT_NE(thing_in_reach(state, mess), nothing);
    plant().at.y = 950;
    EXPECT_EQ(thing_in_reach(state, mess), nothing);
    plant().at.y = upper_floor;
    mess.at.y = upper_floor - 100;
    EXPECT_EQ(thing_in_reach(state, mess), nothing);
}

TEST_F(InABareHouse, AHeavyThingIgnoresTapsAndYieldsToAHeldPress) {
    const Thing& sofa = add(Kind::sofa, {12'000, 0});
    mess.at = {11'000, 0};
    press_thrice(mess_seat);
    EXPECT_EQ(sofa.health, full_health);
    play_seat(mess_seat, pressing(work_button), 3 * tuning.heave_ticks - 5);
    EXPECT_EQ(sofa.owner, Side::tidy);
    play_seat(mess_seat, pressing(work_button), 10);
    EXPECT_EQ(sofa.owner, Side::mess);
    EXPECT_EQ(worth_of(state, sofa), 3);
}

TEST_F(InABareHouse, APianoTakesPressesOnTheBeatAndForgetsThemAtOneOffIt) {
    const Thing& piano = add(Kind::piano, {12'000, 0});
    mess.at = {11'000, 0};
    const auto press_at = [this](int past_beat) {
        while (ticks_past_beat(state) != past_beat || !mess.is_free()) {
            wait(1);
        }
        press(mess_seat);
    };
    press_at(0);
    press_at(-4);
    EXPECT_EQ(piano.health, 1);
    press_at(12);
    EXPECT_EQ(piano.health, full_health);
    for (const int past_beat : {4, 0, -2}) {
        press_at(past_beat);
    }
    EXPECT_EQ(piano.owner, Side::mess);
}

TEST_F(InABareHouse, MashingNeverFinishesAPiano) {
    const Thing& piano = add(Kind::piano, {12'000, 0});
    mess.at = {11'000, 0};
    state.tuning.meter_ticks *= 10;
    for (const int between : {4, 6, 8, 10, 12}) {
        for (int count = 0; count < 60; ++count) {
            play_seat(mess_seat, pressing(work_button), between / 2);
            wait(between / 2);
        }
        EXPECT_EQ(piano.owner, Side::tidy) << between;
    }
}

TEST_F(InABareHouse, ABoltedThingMustBePrisedFirstAndThereIsOnlyOneBolt) {
    Thing& other = add(Kind::vase, {20'000, 0});
    press(tidy_seat, grab_button);
    wait(tuning.bolt_rest_ticks + 20);
    ASSERT_TRUE(other.is_bolted);
    tidy.at = {4500, 0};
    mess.at = {12'000, 0};
    press(tidy_seat, grab_button);
    wait(20);
    EXPECT_TRUE(plant().is_bolted);
    EXPECT_FALSE(other.is_bolted);

    std::swap(tidy.at, mess.at);
    press_thrice(mess_seat);
    EXPECT_EQ(plant().health, full_health);
    play_seat(mess_seat, pressing(work_button), tuning.prising_ticks + 2);
    wait(1);
    press_thrice(mess_seat);
    EXPECT_EQ(plant().owner, Side::mess);
}

TEST_F(InABareHouse, ShelvesFallAwayFromTheWreckerAndTheChainGoesOnThroughAFlood) {
    const Thing& behind = add(Kind::vase, {10'000, 950});
    add(Kind::shelves, {12'000, 0});
    add(Kind::fish_tank, {14'000, 0});
    const Thing& on_floor = add(Kind::television, {18'000, 0});
    const Thing& on_table = add(Kind::vase, {16'000, 950});
    mess.at = {11'300, 0};
    tidy.at = {30'000, 0};
    press_thrice(mess_seat);
    EXPECT_EQ(state.count_owned_by(Side::mess), 2) << "it creaks first";
    wait(110);
    EXPECT_EQ(behind.owner, Side::tidy);
    wait(60);
    EXPECT_EQ(on_floor.owner, Side::mess);
    EXPECT_EQ(on_table.owner, Side::tidy);
    EXPECT_EQ(state.longest_chain, 3);
}

TEST_F(InABareHouse, OneSweepSteadiesCreakingShelves) {
    add(Kind::shelves, {12'000, 0});
    const Thing& vase = add(Kind::vase, {14'000, 0});
    mess.at = {11'300, 0};
    press_thrice(mess_seat);
    mess.at = {30'000, 0};
    tidy.at = {12'500, 0};
    press(tidy_seat);
    wait(100);
    EXPECT_EQ(vase.owner, Side::tidy);
    EXPECT_FALSE(tidy.is_down());
}

TEST_F(InABareHouse, ACleanerVacuumsOnTheRunUpToABagfulAndTheChutePaysForIt) {
    for (int heap = 0; heap < tuning.bag_size + 2; ++heap) {
        state.debris.push_back({{17'000 + 200 * heap, 0}, false, 100});
    }
    tidy.at = {15'000, 0};
    play_seat(tidy_seat, {.x = 100}, 60);
    EXPECT_EQ(tidy.bag, tuning.bag_size);
    EXPECT_EQ(state.debris.size(), 2U);
    const int before = state.meters.at(index_of(Side::tidy));
    tidy.at = state.house.chute;
    wait(1);
    EXPECT_EQ(tidy.bag, 0);
    EXPECT_NEAR(100.0 * (state.meters.at(index_of(Side::tidy)) - before) / full_meter(state), 2.0,
                0.1);
}

TEST_F(InABareHouse, ThePetTurnsSmallThingsToItsOwnSide) {
    add(Kind::pet, {2000, 0}, Side::mess);
    state.pet.thing = static_cast<int>(state.things.size()) - 1;
    wait(400);
    EXPECT_EQ(plant().owner, Side::mess);
    EXPECT_GT(state.things.back().at.x, plant().at.x) << "and then it trots on";
}

} // namespace
} // namespace oddjobs::dust_up
