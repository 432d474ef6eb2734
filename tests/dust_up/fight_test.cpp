#include "benday/core/clock.hpp"
#include "dust_up/bare_house.hpp"
#include "oddjobs/jobs/dust_up/rules/knocks.hpp"
#include "oddjobs/jobs/dust_up/rules/toys.hpp"

namespace oddjobs::dust_up {
namespace {

TEST_F(InABareHouse, TheMalletShowsFirstAndThenStunsKnocksBackAndBurstsTheBag) {
    face_off(1500);
    tidy.bag = 3;
    play_seat(mess_seat, pressing(work_button), wind_up_of(Side::mess));
    EXPECT_FALSE(tidy.is_down());
    wait(2);
    EXPECT_EQ(tidy.act, Act::stunned);
    EXPECT_EQ(state.debris.size(), 3U);
    wait(40);
    EXPECT_GT(tidy.at.x - mess.at.x, 3500);
    EXPECT_EQ(count_clashes(state), 1);
    EXPECT_EQ(state.count_owned_by(Side::mess), 1) << "a blow wins nothing by itself";
}

TEST_F(InABareHouse, TheBroomShovesOneWhoStandsReadyAndTripsOneWhoIsBusy) {
    add(Kind::sofa, {11'000, 0});
    for (const bool is_busy : {false, true}) {
        face_off(1500);
        mess.facing = -1;
        play(pressing(work_button), is_busy ? pressing(work_button) : benday::Controls{},
             wind_up_of(Side::tidy) + 2);
        EXPECT_EQ(mess.act, is_busy ? Act::tripped : Act::shoved);
        wait(200);
    }
}

TEST_F(InABareHouse, ARollAnswersABlowAndTheMissLeavesTheStrikerOpen) {
    face_off(1500);
    play_seat(mess_seat, pressing(work_button), wind_up_of(Side::mess) - 6);
    play_seat(tidy_seat, pressing(dodge_button, -100), 10);
    EXPECT_EQ(state.times(Happening::dodged), 1);
    EXPECT_EQ(count_clashes(state), 0);
    EXPECT_EQ(mess.act, Act::recovering);
    EXPECT_GT(mess.act_ticks_left(), wind_up_of(Side::tidy));
}

TEST_F(InABareHouse, AJumpClearsTheBroomButNotTheMallet) {
    for (const int striker : {tidy_seat, mess_seat}) {
        face_off(1500);
        play_seat(striker, pressing(work_button), wind_up_of(state.aliens.at(striker).side) - 8);
        play_seat(1 - striker, pressing(jump_button), 10);
        EXPECT_EQ(state.aliens.at(1 - striker).is_down(), striker == mess_seat);
        wait(100);
    }
}

TEST_F(InABareHouse, TwoBlowsThatStartTogetherClang) {
    face_off(1500);
    play(pressing(work_button), pressing(work_button), 60);
    EXPECT_EQ(state.times(Happening::clanged), 1);
    EXPECT_EQ(count_clashes(state), 0);
}

TEST_F(InABareHouse, APressGoesToARivalInFrontAndOtherwiseToTheThing) {
    tidy.at = {5000, 0};
    mess.facing = 1;
    play_seat(mess_seat, pressing(work_button));
    EXPECT_EQ(mess.act, Act::winding_up);
    wait(45);
    press(mess_seat);
    EXPECT_EQ(plant().health, 2) << "a rival who is down is in nobody's way";
}

TEST_F(InABareHouse, PressesAtNothingSlowNobodyDown) {
    face_off(-6000);
    for (int count = 0; count < 6; ++count) {
        play_seat(mess_seat, pressing(work_button, 100), 5);
        play_seat(mess_seat, {.x = 100}, 5);
    }
    EXPECT_GT(mess.at.x, 17'500);
    EXPECT_EQ(state.times(Happening::raised_mallet), 0);
}

TEST_F(InABareHouse, AThrownToyStunsAtADistanceUnlessItIsCaught) {
    for (const bool catches : {false, true}) {
        face_off(5000);
        state.toys = {{.at = mess.at}};
        press(mess_seat, grab_button);
        ASSERT_EQ(toy_held_by(state, mess_seat), 0);
        play_seat(mess_seat, pressing(grab_button));
        wait(28);
        play_seat(tidy_seat, catches ? pressing(grab_button) : benday::Controls{});
        wait(20);
        EXPECT_EQ(toy_held_by(state, tidy_seat), catches ? 0 : nothing);
        EXPECT_EQ(tidy.is_down(), !catches);
        wait(200);
    }
    EXPECT_EQ(state.times(Happening::pelted), 1);
}

TEST_F(InABareHouse, OnlyAWreckersThrowBreaksAThing) {
    for (const int seat : {tidy_seat, mess_seat}) {
        state.aliens.at(1 - seat).at = {20'000, 0};
        state.aliens.at(seat).at = {1000, 0};
        state.aliens.at(seat).facing = 1;
        state.toys = {{.holder = seat}};
        press(seat, grab_button);
        wait(90);
        EXPECT_EQ(plant().owner, state.aliens.at(seat).side);
        EXPECT_TRUE(state.toys.front().is_lying());
    }
}

TEST_F(InABareHouse, EachSidesTrapCatchesOnlyItsRivalAndOnlyOnce) {
    face_off(4000);
    play(pressing(trap_button), pressing(trap_button), tuning.laying_ticks + 5);
    ASSERT_EQ(state.traps.size(), 2U);
    EXPECT_EQ(count_clashes(state), 0);
    play({.x = -100}, {.x = 100}, 50);
    EXPECT_EQ(tidy.act, Act::stuck);
    EXPECT_EQ(mess.act, Act::tripped);
    EXPECT_TRUE(state.traps.empty());
    wait(100);
    press(mess_seat, trap_button);
    wait(30);
    EXPECT_TRUE(state.traps.empty()) << "it must rest";
}

TEST_F(InABareHouse, ATrapCanBeJumped) {
    face_off(4000);
    state.traps.push_back({tidy_seat, mess.at + ivec2{1500, 0}});
    tidy.at = {30'000, 0};
    play_seat(mess_seat, pressing(jump_button, 100), 50);
    EXPECT_GT(mess.at.x, 15'000);
    EXPECT_EQ(state.traps.size(), 1U);
}

/// The first seat does nothing, and everybody on the other side is out to get it.
TEST(DustUpFights, NobodyCanBeHeldHelpless) {
    constexpr int longest_down = benday::to_ticks(3);
    int knocks = 0;
    for_all([&] {
        Bout bout(any_options());
        for (int seat = 1; seat < bout.state.seats(); ++seat) {
            bout.bots.at(seat) =
                make_alien_bot(bout.state, bout.options.seed, seat, benday::Skill::sharp,
                               {.fighting = 1000, .tricks = 1000, .hunting = 100'000});
        }
        bout.bots.front().reset();
        const Alien& victim = bout.state.aliens.front();
        int down = 0;
        int up = shipped_tuning().guard_ticks;
        while (!bout.state.winner) {
            bout.tick();
            if (victim.is_down() && down == 0) {
                require(up >= shipped_tuning().guard_ticks - 2, "it has had time to get away");
            }
            down = victim.is_down() ? down + 1 : 0;
            up = victim.is_down() ? 0 : up + 1;
            if (down > longest_down) {
                require(false, "it gets up again");
            }
        }
        knocks += count_clashes(bout.state);
    });
    EXPECT_GT(knocks, 500) << "it has been hunted";
}

} // namespace
} // namespace oddjobs::dust_up
