#include "dust_up/bare_house.hpp"

namespace oddjobs::dust_up {
namespace {

constexpr int bunkhouse_hatch = 8000;

TEST_F(InABareHouse, AJumpCountsJustAfterAnEdgeButNotLongAfter) {
    for (const int late : {tuning.late_jump_ticks - 1, tuning.late_jump_ticks + 2}) {
        mess = {.side = Side::mess, .at = {bunkhouse_hatch - 900, upper_floor}};
        while (mess.is_standing) {
            play_seat(mess_seat, {.x = 40});
        }
        wait(late);
        play_seat(mess_seat, pressing(jump_button));
        EXPECT_EQ(mess.velocity.y > 0, late < tuning.late_jump_ticks) << late;
    }
}

TEST_F(InABareHouse, AJumpCountsJustBeforeALandingButNotLongBefore) {
    for (const int height : {300, 1500}) {
        mess = {.side = Side::mess, .at = {6000, height}, .is_standing = false};
        const int jumps = state.times(Happening::jumped);
        play_seat(mess_seat, pressing(jump_button));
        wait(30);
        EXPECT_EQ(state.times(Happening::jumped) - jumps, height == 300 ? 1 : 0) << height;
    }
}

TEST_F(InABareHouse, LandingOnARivalStunsItOnceAcrossTheJoin) {
    tidy.at = {state.house.ring.length - 100, upper_floor};
    mess = {.side = Side::mess, .at = {200, upper_floor + 1500}, .is_standing = false};
    wait(15);
    ASSERT_TRUE(tidy.is_down());
    play_seat(tidy_seat, {.x = -100}, 10);
    EXPECT_EQ(tidy.velocity.x, 0);
    wait(100);
    EXPECT_EQ(state.times(Happening::bounced), 1);
}

TEST_F(InABareHouse, TwoWhoStandInOnePlaceAreEasedApart) {
    face_off(0);
    wait(60);
    EXPECT_NEAR(state.house.ring.distance(tidy.at.x, mess.at.x), 850, 40);
}

TEST_F(InABareHouse, ATubeLeadsToTheOtherAndNotBackUntilTheStickIsLetGo) {
    mess.at = state.house.tubes.at(0);
    play_seat(mess_seat, {.y = 100}, 200);
    EXPECT_EQ(mess.at, state.house.tubes.at(1));
    wait(1);
    play_seat(mess_seat, {.y = 100}, 60);
    EXPECT_EQ(mess.at, state.house.tubes.at(0));
}

class InThePenthouse : public InABareHouse {
public:
    InThePenthouse() : InABareHouse(options_for(1, 2)) {}
};

TEST_F(InThePenthouse, TheLiftCarriesOneUpAndComesWhenCalled) {
    const int shaft = state.house.shafts.back();
    mess.at = {shaft + 800, 0};
    play_seat(mess_seat, {.y = 100}, 60);
    EXPECT_EQ(mess.at.y, upper_floor);
    tidy.at = {shaft, 0};
    play_seat(tidy_seat, {.y = 100}, 90);
    EXPECT_EQ(tidy.at.y, upper_floor);
    EXPECT_EQ(mess.at.y, upper_floor) << "it takes only those who ask";
    play_seat(mess_seat, {.y = -100}, 60);
    EXPECT_EQ(mess.at.y, 0);
}

TEST_F(InThePenthouse, OneSlidesOnTheMarbleAndNotUpstairs) {
    const auto slide_at = [this](int height) {
        mess.at = {23'000, height};
        play_seat(mess_seat, {.x = 100}, 30);
        const int let_go_at = mess.at.x;
        wait(60);
        return mess.at.x - let_go_at;
    };
    EXPECT_GT(slide_at(0), 3 * slide_at(upper_floor));
}

class InTheGlasshouse : public InABareHouse {
public:
    InTheGlasshouse() : InABareHouse(options_for(1, 0)) {}
};

TEST_F(InTheGlasshouse, ASnapperGapesBeforeItBitesWhoeverLingers) {
    mess.at = state.house.snappers.front();
    while (state.times(Happening::snapper_gaped) == 0) {
        wait(1);
    }
    wait(30);
    EXPECT_FALSE(mess.is_down());
    wait(30);
    EXPECT_EQ(mess.act, Act::swallowed);
}

TEST_F(InTheGlasshouse, ASnapperTakesWhoeverIsKnockedIntoItEvenAsleep) {
    face_off(800);
    ASSERT_EQ(state.house.snappers.front().x, mess.at.x + cell_width);
    state.snapper_ticks.front() = 150;
    press(mess_seat);
    wait(30);
    EXPECT_EQ(state.times(Happening::bonked), 1);
    EXPECT_EQ(tidy.act, Act::swallowed);
}

} // namespace
} // namespace oddjobs::dust_up
