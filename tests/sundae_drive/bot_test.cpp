#include "benday/core/hash.hpp"
#include "benday/core/state_writer.hpp"
#include "sundae_drive/outing.hpp"

#include <map>

namespace oddjobs::sundae_drive {
namespace {

using benday::Button;

constexpr int minute = 3600;

TEST(DriveBots, SellAndDriveAlikeAtHomeAndABillionChunksOut) {
    for (const Chunk start : {Chunk{}, Chunk{1'000'000'000, -1'000'000'000}}) {
        Outing outing(usual_tuning(), {.seats = 4}, {.chunk = start});
        outing.seat_bots(0);
        outing.play(3 * minute);
        const State& state = outing.state;
        EXPECT_GT(state.progress.sold, 15);
        EXPECT_GT(state.progress.metres, 550);
        EXPECT_GT(state.tally.throws, 0);
        EXPECT_LE(state.progress.run_over, 1);
        EXPECT_LT(glm::length(state.truck.body.position), 1.5f * chunk_metres);
        EXPECT_LT(state.customers.size(), 130U);
    }
}

TEST(DriveBots, ACrewWithNothingFindsADepotAndTradesAgain) {
    Progress broke{.chunk = {6, 3}};
    for (Flavour& flavour : broke.flavours) {
        flavour.stock = 0;
    }
    Outing outing(usual_tuning(), {}, broke);
    outing.seat_bots(0);
    outing.play(4 * minute);
    EXPECT_GT(outing.state.tally.restocks, 0);
    EXPECT_GT(outing.state.progress.sold, 5);
}

TEST(DriveBots, EdgePastSomeoneWhoWillNotLeaveTheRoad) {
    Outing outing(deserted(), {});
    outing.seat_bots(0);
    outing.play(2 * second);
    const int id = outing.add_customer({15, 0}, {{vanilla}});
    const Customer stubborn{.id = id, .position = outing.customer(id).position};
    for (int tick = 0; tick < 20 * second && find_customer(outing.state, id) != nullptr; ++tick) {
        *find_customer(outing.state, id) = stubborn;
        outing.play(1);
    }
    EXPECT_GT(outing.state.progress.metres, 50);
    EXPECT_EQ(outing.state.progress.run_over, 0);
}

TEST(DriveBots, LeaveAPersonTheSaleAndAmuseTheQueueMeanwhile) {
    Outing outing(deserted(), {.seats = 4}, {.money = 5000});
    outing.seat_bots(1);
    for (int order = 0; order < 3; ++order) {
        outing.take_order({{chocolate}});
        outing.play(4 * second);
        EXPECT_TRUE(outing.state.hands[hatch_seat].is_juggling);
        outing.scoop_from(chocolate);
        outing.hand_over();
    }
    EXPECT_EQ(outing.state.progress.sold, 3);
    EXPECT_EQ(outing.state.tally.points[hatch_seat], 0);
}

TEST(DriveBots, ServeForAPersonWhoOnlyDrivesAndSpendNoMoney) {
    Outing outing(deserted(), {.seats = 4}, {.money = 5000});
    outing.seat_bots(1);
    outing.add_customer(hatch_place, {{strawberry}});
    outing.play(5 * second);
    EXPECT_EQ(outing.state.progress.sold, 0);
    outing.play(10 * second);
    EXPECT_EQ(outing.state.progress.sold, 1);
    EXPECT_GT(outing.state.progress.money, 5000);
}

TEST(DriveBots, EarnFarLessForAnIdlePersonThanByThemselves) {
    const auto takings_with = [](bool has_person) {
        Outing outing(usual_tuning(), {.seats = 4}, practised());
        outing.seat_bots(has_person ? 1 : 0);
        if (has_person) {
            for (const Button button : {Button::use, Button::special, Button::special}) {
                outing.press(driver_seat, button);
            }
        }
        outing.play(3 * minute);
        return outing.state.tally.earned;
    };
    EXPECT_LT(3 * takings_with(true), 2 * takings_with(false));
}

TEST(DriveBots, TakeTheWheelFromAPersonWhoSwapsAndGoWhereTheMapSays) {
    Outing outing(deserted(), {.seats = 2});
    outing.seat_bots(1);
    outing.press(driver_seat, Button::use);
    outing.press(driver_seat, Button::special);
    ASSERT_EQ(outing.state.hands[hatch_seat].post, Post::wheel);
    for (int presses = 0; presses < 3; ++presses) {
        outing.press(driver_seat, Button::next);
    }
    const Chunk chosen = outing.state.navigation.chosen.value();
    for (int tick = 0; tick < 2 * minute && outing.state.city.origin() != chosen; ++tick) {
        outing.play(1);
    }
    EXPECT_EQ(outing.state.city.origin(), chosen);
}

TEST(DriveTraffic, NeverJamsOrCollidesByItself) {
    Tuning tuning = deserted();
    tuning.traffic.cars = 10;
    Outing outing(tuning, {.seed = "rush hour"});
    benday::Vehicle& truck = outing.state.truck.body;
    truck.position += benday::right_of(truck.forward) * 4.0f;
    std::map<int, int> ticks_still;
    for (int tick = 0; tick < 3 * minute; ++tick) {
        outing.play(1);
        for (const Car& car : outing.state.cars) {
            ticks_still[car.id] = car.body.speed() < 0.1f ? ticks_still[car.id] + 1 : 0;
            ASSERT_LT(ticks_still[car.id], minute / 2);
            for (const Car& other : outing.state.cars) {
                ASSERT_FALSE(other.id != car.id &&
                             other.body.footprint().overlaps(car.body.footprint()));
            }
        }
    }
    EXPECT_GT(ticks_still.size(), 20U);
}

// If this moves, so must the job's `rules` number.
TEST(DriveBots, TheSameSeedIsTheSameDrive) {
    Outing outing(usual_tuning(), {.seed = "pinned", .seats = 4});
    outing.seat_bots(0);
    outing.play(minute);
    EXPECT_EQ(benday::hash_digits(benday::state_hash(outing.state)), "933865fe65bc6bda");
}

} // namespace
} // namespace oddjobs::sundae_drive
