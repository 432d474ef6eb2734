#include "dust_up/bare_house.hpp"
#include "oddjobs/jobs/dust_up/rules/work.hpp"

namespace oddjobs::dust_up {
namespace {

class WithGoodies : public InABareHouse {
public:
    WithGoodies() {
        add(Kind::coffee_machine, {30'000, upper_floor});
        add(Kind::treat_bag, {32'000, upper_floor});
        state.pantries = {{{.thing = 3}, {.thing = 4}}};
    }

    Thing& pantry_of(Side side) {
        return state.things.at(state.pantries.at(index_of(side)).thing);
    }

    void hand(int seat, Goody goody) {
        state.pickups.push_back({goody, state.aliens.at(seat).at, 100});
        wait(1);
    }
};

TEST_F(WithGoodies, ABoostDoublesSpeedAndStrengthForFiveSecondsAndLeavesNoTrace) {
    const auto pace = [this] {
        play_seat(mess_seat, {.x = 100}, 10);
        return mess.velocity.x;
    };
    const int before = pace();
    mess.velocity = {};
    mess.at = {3500, 0};
    hand(mess_seat, Goody::treat);
    hand(mess_seat, Goody::treat);
    const int taken_at = state.tick - 1;
    press(mess_seat);
    EXPECT_EQ(plant().health, 1);
    EXPECT_EQ(pace(), 2 * before) << "two do not stack";
    while (mess.boost_ticks > 0) {
        wait(1);
    }
    EXPECT_EQ(state.tick - taken_at, 300);
    EXPECT_EQ(pace(), before);
}

TEST_F(WithGoodies, CoffeeNeedsAPressOnAWholeMachineAndIsOnlyForTheCleaner) {
    pantry_of(Side::tidy).at = {25'000, 0};
    tidy.at = {24'000, 0};
    mess.at = {26'500, 0};
    wait(300);
    EXPECT_TRUE(state.pickups.empty());
    press(tidy_seat);
    wait(200);
    ASSERT_EQ(state.pickups.size(), 1U);
    EXPECT_EQ(mess.boost_ticks, 0);
    play_seat(tidy_seat, {.x = 100}, 20);
    EXPECT_GT(tidy.boost_ticks, 0);
    EXPECT_FALSE(can_brew(state, Side::tidy, state.pantries[0].thing)) << "until the refill";
}

TEST_F(WithGoodies, TreatsSpillOnlyWhileTheBagIsBroken) {
    Thing& bag = pantry_of(Side::mess);
    bag.at = mess.at - ivec2{900, 0};
    bag.work(Side::mess, 2);
    wait(400);
    EXPECT_EQ(state.times(Happening::boosted), 0);
    bag.work(Side::mess, 1);
    wait(1100);
    EXPECT_EQ(state.times(Happening::boosted), 2);
    bag.work(Side::tidy, full_health);
    wait(1100);
    EXPECT_EQ(state.times(Happening::boosted), 2);
}

TEST_F(WithGoodies, AWhirlFinishesWhatItPassesOnItsOwnFloorEvenAcrossTheJoin) {
    mess.at = {3000, 0};
    mess.facing = -1;
    plant().at = {state.house.ring.length - 4000, 950};
    pantry_of(Side::tidy).at = {1000, upper_floor};
    hand(mess_seat, Goody::whirl);
    wait(200);
    EXPECT_EQ(plant().health, 0);
    EXPECT_EQ(pantry_of(Side::tidy).owner, Side::tidy);
    EXPECT_TRUE(state.whirls.empty());
}

TEST_F(WithGoodies, ABubbleGuardsAFinishedThingUntilItBursts) {
    hand(mess_seat, Goody::bubbles);
    press_thrice(mess_seat);
    std::swap(tidy.at, mess.at);
    press(tidy_seat);
    EXPECT_EQ(plant().health, 0);
    EXPECT_EQ(mess.bubbles, tuning.bubbles - 1);
    wait(tuning.bubble_ticks);
    press(tidy_seat);
    EXPECT_EQ(plant().health, 1);
}

} // namespace
} // namespace oddjobs::dust_up
