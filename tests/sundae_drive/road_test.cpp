#include "oddjobs/jobs/sundae_drive/rules/crew.hpp"
#include "oddjobs/jobs/sundae_drive/rules/gadgets.hpp"
#include "oddjobs/jobs/sundae_drive/rules/market.hpp"
#include "oddjobs/jobs/sundae_drive/rules/orders.hpp"
#include "oddjobs/jobs/sundae_drive/rules/pitches.hpp"
#include "oddjobs/jobs/sundae_drive/rules/tower.hpp"
#include "sundae_drive/outing.hpp"

namespace oddjobs::sundae_drive {
namespace {

using benday::Button;

/// The grade of a stop that is begun so many metres later than it should be.
int grade_of_stop(float late_by, bool uses_handbrake) {
    constexpr float speed = 10;
    Outing outing(deserted(), {}, at_site(Site::school, 0));
    benday::Vehicle& body = outing.state.truck.body;
    body.velocity = body.forward * speed;
    const float metres = uses_handbrake ? sliding_metres(outing.state)
                                        : speed * speed / (2 * outing.state.tuning.truck.braking);
    body.position += body.forward * (late_by - metres);
    if (uses_handbrake) {
        outing.inputs[driver_seat].controls.buttons.add(Button::dash);
    } else {
        outing.inputs[driver_seat].controls.y = -100;
    }
    outing.play_until([&] { return has_stopped(outing.state); });
    return outing.state.truck.stop.grade;
}

TEST(Pitches, GradeAStopByTheHandbrakeAndBySpot) {
    EXPECT_EQ(grade_of_stop(0, true), 3);
    EXPECT_EQ(grade_of_stop(3, true), 2);
    EXPECT_EQ(grade_of_stop(0, false), 1);
    EXPECT_EQ(grade_of_stop(8, true), 0);
}

TEST(Pitches, RaisePricesUntilTheTruckLeaves) {
    Outing outing(deserted(), {}, at_site(Site::school, 0));
    const Treat large{{vanilla, strawberry, chocolate}};
    const int usual = price_of(outing.state, large);
    outing.state.truck.stop.grade = 3;
    EXPECT_GT(price_of(outing.state, large), usual);
    outing.inputs[driver_seat].controls.y = 100;
    outing.play(second);
    EXPECT_EQ(price_of(outing.state, large), usual);
}

TEST(Jumps, AreClearedAtSpeedAndAreWetAtACrawl) {
    for (const bool is_fast : {true, false}) {
        Outing outing(deserted(), {}, at_site(Site::park, 0));
        const Footprint ramps = outing.state.city.middle().jumps.back().ground;
        benday::Vehicle& body = outing.state.truck.body;
        body.position = ramps.to_world({-12, 0});
        body.forward = ramps.forward;
        body.velocity = ramps.forward * (is_fast ? 14.0f : 4.0f);
        outing.inputs[driver_seat].controls.y = is_fast ? 100 : 18;
        EXPECT_TRUE(outing.play_until([&] { return ramps.to_local(body.position).x > 13; }));
        EXPECT_EQ(outing.count(Happening::cleared_jump), is_fast ? 1 : 0);
        EXPECT_EQ(outing.count(Happening::splashed), is_fast ? 0 : 1);
    }
}

class WithATower : public testing::Test {
protected:
    WithATower() {
        outing.play(1);
    }

    Outing outing{
        deserted(), {.seats = 2}, {.orders = {Order{.kind = OrderKind::tower, .reward = 120}}}};
    int whole = outing.state.tuning.tower.scoops;
};

TEST_F(WithATower, ItIsLoadedAtADepotAndMeltsAwayAtNoCost) {
    EXPECT_EQ(tower_scoops(outing.state), whole);
    outing.play(whole * outing.state.tuning.tower.melt_ticks);
    EXPECT_EQ(outing.count(Happening::melted), whole);
    EXPECT_EQ(outing.count(Happening::tower_lost), 1);
    EXPECT_EQ(outing.state.progress.orders.size(), open_orders);
    EXPECT_EQ(outing.state.progress.money, 0);
}

TEST_F(WithATower, ABumpShedsAScoop) {
    benday::Vehicle& body = outing.state.truck.body;
    body.forward = benday::right_of(body.forward);
    body.velocity = body.forward * 10.0f;
    outing.play(second);
    EXPECT_GT(outing.count(Happening::bumped), 0);
    EXPECT_LT(tower_scoops(outing.state), whole);
}

TEST_F(WithATower, AHardBendShedsAScoopUnlessTheHatchSteadiesIt) {
    for (const bool is_steadied : {true, false}) {
        State state = outing.state;
        state.truck.body.velocity = state.truck.body.forward * 8.0f;
        state.truck.body.spin = 0.85f;
        for (int tick = 0; tick < second; ++tick) {
            carry_tower(state, is_steadied ? 1 : 0);
        }
        EXPECT_EQ(tower_scoops(state) == whole, is_steadied);
    }
}

TEST_F(WithATower, ItPaysForTheScoopsThatArrive) {
    outing.seat_bots(0);
    for (int tick = 0; tick < 90 * second && outing.state.tally.towers == 0; ++tick) {
        outing.play(1);
    }
    ASSERT_EQ(outing.state.tally.towers, 1);
    const auto* const done =
        std::ranges::find(outing.state.events, Happening::order_done, &Event::what);
    EXPECT_EQ(done->amount, 120 * outing.total(Happening::tower_delivered) / whole);
}

TEST(Gadgets, DoNothingUntilTheyAreBought) {
    for (const bool is_bought : {false, true}) {
        Progress progress;
        progress.gadgets.fill(is_bought);
        Outing outing(deserted(), {}, progress);
        const int far_off = outing.add_customer({-40, 5.6f}, {{vanilla}});
        outing.inputs[driver_seat].controls.buttons.add(Button::attack);
        outing.play(second);
        EXPECT_EQ(is_calling_at_truck(outing.customer(far_off)), is_bought);

        const int ahead = outing.add_customer({24, 5}, {{chocolate}});
        benday::Vehicle& body = outing.state.truck.body;
        body.velocity = body.forward * 5.0f;
        outing.press(driver_seat, Button::use);
        outing.press(driver_seat, Button::special);
        EXPECT_EQ(is_boosting(outing.state), is_bought);
        outing.play(second);
        EXPECT_EQ(outing.customer(ahead).eaten, is_bought ? 1 : 0);
    }
}

} // namespace
} // namespace oddjobs::sundae_drive
