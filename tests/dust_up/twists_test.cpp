#include "dust_up/bare_house.hpp"
#include "oddjobs/jobs/dust_up/rules/work.hpp"

namespace oddjobs::dust_up {
namespace {

/// The bare bunkhouse, just after the first spell of a twist has begun.
class UnderATwist : public InABareHouse {
public:
    explicit UnderATwist(std::string_view twist) : InABareHouse(with_twist(twist)) {
        while (state.conditions.phase != Conditions::Phase::spell) {
            wait(1);
        }
        EXPECT_EQ(state.times(Happening::twist_warned), 1);
    }

    void wait_for_calm() {
        wait(state.conditions.ticks_left);
    }

private:
    static benday::Options with_twist(std::string_view twist) {
        benday::Options options = options_for(1, 1);
        options.twist = twist;
        return options;
    }
};

struct WithGravityOff : UnderATwist {
    WithGravityOff() : UnderATwist("gravity-off") {}
};

TEST_F(WithGravityOff, OneSwimsUpAHatchAndHeavyThingsTakeTaps) {
    const Thing& sofa = add(Kind::sofa, {12'000, 0});
    EXPECT_EQ(effort_for(state, sofa), Effort::taps);
    mess.at = {8000, 0};
    play_seat(mess_seat, {.y = 100}, 50);
    wait(60);
    EXPECT_GT(mess.at.y, upper_floor);
    wait_for_calm();
    wait(60);
    EXPECT_LT(mess.at.y, upper_floor);
    EXPECT_EQ(effort_for(state, sofa), Effort::hold);
}

struct WithTheLightsOut : UnderATwist {
    WithTheLightsOut() : UnderATwist("lights-out") {}
};

TEST_F(WithTheLightsOut, AKnockLastsHalfAsLongAgain) {
    face_off(1500);
    play_seat(mess_seat, pressing(work_button), wind_up_of(Side::mess) + 2);
    EXPECT_EQ(tidy.act_length, tuning.weapons.back().stun_ticks * 3 / 2);
}

struct WithTheAirlockOpen : UnderATwist {
    WithTheAirlockOpen() : UnderATwist("airlock") {}
};

TEST_F(WithTheAirlockOpen, TheLowerFloorIsSuckedToItAndTheUpperIsSafe) {
    const ivec2 near = state.conditions.at + ivec2{3000, 0};
    mess.at = near;
    tidy.at = near + ivec2{0, upper_floor};
    state.debris.push_back({near});
    wait(70);
    EXPECT_EQ(mess.act, Act::swallowed);
    EXPECT_TRUE(state.debris.empty());
    EXPECT_EQ(tidy.at.x, near.x);
}

struct InASpin : UnderATwist {
    InASpin() : UnderATwist("spin") {}
};

TEST_F(InASpin, OneWayIsThreeTimesAsQuickAndTheNextSpellGoesTheOtherWay) {
    const int way = state.conditions.direction;
    const auto step_toward = [this](int push) {
        play_seat(mess_seat, {.x = push}, 20);
        const int from = mess.at.x;
        play_seat(mess_seat, {.x = push});
        return state.house.ring.distance(from, mess.at.x);
    };
    EXPECT_EQ(step_toward(100 * way), 3 * step_toward(-100 * way));
    wait_for_calm();
    wait(state.conditions.ticks_left);
    EXPECT_EQ(state.conditions.direction, -way);
}

struct OnInspection : UnderATwist {
    OnInspection() : UnderATwist("inspector") {}
};

TEST_F(OnInspection, WhatHeSeesCountsThreeTimes) {
    const Thing& seen = add(Kind::sofa, state.conditions.at + ivec2{2000, upper_floor});
    const Thing& unseen = add(Kind::sofa, state.conditions.at - ivec2{8000, 0});
    EXPECT_EQ(worth_of(state, seen), 9);
    EXPECT_EQ(worth_of(state, unseen), 3);
    wait_for_calm();
    EXPECT_EQ(worth_of(state, seen), 3);
}

} // namespace
} // namespace oddjobs::dust_up
