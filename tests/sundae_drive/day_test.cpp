#include "benday/core/state_writer.hpp"
#include "oddjobs/jobs/sundae_drive/rules/crowd.hpp"
#include "oddjobs/jobs/sundae_drive/rules/days.hpp"
#include "oddjobs/jobs/sundae_drive/rules/market.hpp"
#include "oddjobs/jobs/sundae_drive/rules/navigation.hpp"
#include "oddjobs/jobs/sundae_drive/rules/orders.hpp"
#include "oddjobs/jobs/sundae_drive/rules/race.hpp"
#include "oddjobs/jobs/sundae_drive/rules/rival.hpp"
#include "sundae_drive/outing.hpp"

namespace oddjobs::sundae_drive {
namespace {

using benday::Button;

TEST(Days, EndOnAReceiptWithStarsAndBeginAgainWithAFullFreezer) {
    const Tuning tuning = deserted();
    Progress late{.ticks_today = tuning.days.ticks - 2};
    late.today.sales = takings_for(late, tuning, 2);
    late.flavours[vanilla].stock = 1;
    Outing outing(tuning, {}, late);
    outing.play(second);
    outing.press(driver_seat, Button::use);
    EXPECT_EQ(outing.state.progress.stars, 2);
    ASSERT_TRUE(outing.state.ticks_closed)
        << "A press does not skip a receipt that is still printing";

    const Outing reopened(tuning, {}, progress_to_save(outing.state));
    EXPECT_EQ(reopened.state.progress.stars, 2)
        << "Leaving at the receipt neither loses nor doubles them";
    EXPECT_EQ(reopened.state.progress.day, 1);

    outing.play(printing_ticks);
    outing.press(driver_seat, Button::use);
    EXPECT_EQ(outing.state.progress.day, 1);
    EXPECT_EQ(outing.state.progress.today.takings(), 0);
    EXPECT_EQ(outing.state.progress.flavours[vanilla].stock, tuning.freezer.first);
    EXPECT_EQ(outing.state.outcome, benday::Outcome::running);
}

TEST(Days, KeepTheirStarsWhenADearerFlavourIsBought) {
    const Tuning tuning = deserted();
    Progress noon{.money = 5000, .ticks_today = 1};
    const int target = takings_for(noon, tuning, 2);
    noon.today.sales = target;
    Outing outing(tuning, {}, noon);
    outing.command(driver_seat, {"buy", "matcha"});
    outing.command(driver_seat, {"buy", "mango"});
    Outing reopened(tuning, {}, progress_to_save(outing.state));
    EXPECT_EQ(stars_today(reopened.state.progress, tuning), 2);

    reopened.command(driver_seat, {"fire", "new-day"});
    EXPECT_GT(takings_for(reopened.state.progress, tuning, 2), target);
}

TEST(Days, AFinishedOrderPaysAndIsReplacedByAnotherKind) {
    for_all([] {
        Outing outing(deserted(),
                      {.seed = std::to_string(any_int(0, 999)), .seats = any_int(1, 4)});
        std::vector<Order>& orders = outing.state.progress.orders;
        for (int done = 1; done <= 12; ++done) {
            const Order order = orders.at(any_int(0, open_orders - 1));
            const int money = outing.state.progress.money;
            for (int count = 0; count < order.need; ++count) {
                advance_order(outing.state, order.kind);
            }
            require(outing.state.progress.money == money + order.reward, "it has not paid");
            require(orders.size() == open_orders && open_order(outing.state, order.kind) == nullptr,
                    "it is not replaced");
        }
    });
}

TEST(Sites, HaveTheirCrowdOnlyInTheirHoursAndOnlyOnceADay) {
    Tuning tuning = usual_tuning();
    tuning.customers.count = 0;
    const auto hungry = [](const State& state) {
        return std::ranges::count_if(state.customers, [&](const Customer& each) {
            return each.wants && !each.is_guest && each.haunt &&
                   each.haunt->chunk == state.city.origin();
        });
    };
    Progress progress = at_site(Site::market, 0);
    Outing busy(tuning, {}, progress);
    EXPECT_EQ(hungry(busy.state), tuning.customers.crowd);
    busy.seat_bots(0, benday::Skill::clumsy);
    busy.play_until([&] { return busy.state.progress.sold == 4; });
    const Outing again(tuning, {}, progress_to_save(busy.state));
    EXPECT_EQ(hungry(again.state), tuning.customers.crowd - 4);

    progress.ticks_today = 1;
    EXPECT_EQ(hungry(Outing(tuning, {}, progress).state), tuning.customers.quiet_crowd);
}

TEST(Sites, AGoalAtASchoolPaysOnceAndDrawsMore) {
    Outing outing(deserted(), {}, at_site(Site::school, 0));
    const Footprint goal = outing.state.city.middle().goal.value();
    for (int kicks = 1; kicks <= 2; ++kicks) {
        outing.play(4 * second);
        benday::Vehicle& body = outing.state.truck.body;
        body.position = outing.state.ball.value().position + goal.forward * 4.5f;
        body.forward = -goal.forward;
        body.velocity = body.forward * 7.0f;
        outing.inputs[driver_seat].controls.buttons.add(Button::dash);
        EXPECT_TRUE(outing.play_until([&] { return outing.count(Happening::scored) == kicks; }));
        body.position = goal.to_world({20, 0});
    }
    EXPECT_EQ(outing.total(Happening::scored), outing.state.tuning.days.stunt_reward);
    EXPECT_EQ(buyers_at(outing.state, outing.state.city.middle(), hours_open(outing.state)), 3);
}

TEST(Sites, TheViewFromAHillFillsInTheMap) {
    Outing outing(deserted(), {}, at_site(Site::hill, 0));
    const RegionId beyond = outing.state.city.middle().region.id + RegionId{2, 0};
    EXPECT_FALSE(is_known(outing.state.progress, beyond));
    outing.play(2);
    EXPECT_TRUE(is_known(outing.state.progress, beyond));
}

TEST(Sites, ABoatPaysTripleForAThrownCone) {
    Tuning tuning = usual_tuning();
    tuning.customers.count = 0;
    Outing outing(tuning, {.seats = 3}, at_site(Site::bridge, 0));
    outing.play(1);
    const Customer boater = *std::ranges::find_if(outing.state.customers, &Customer::is_afloat);
    const int price = price_now(outing.state, boater.favourite());
    outing.state.hands[roof_seat].target = boater.id;
    outing.command(roof_seat, {"choose", std::string(flavour_names.at(boater.favourite()))});
    outing.press(roof_seat, Button::use);
    outing.play(2 * second);
    EXPECT_EQ(outing.total(Happening::served), 3 * price);
}

TEST(Map, StopsTheClockAtTheKerbAndChoosesEachNearPlaceInTurn) {
    Outing outing(deserted(), {});
    outing.press(driver_seat, Button::next);
    const int clock = outing.state.progress.ticks_today;
    std::vector<Chunk> offered;
    for (int presses = 0; presses < 10; ++presses) {
        outing.press(driver_seat, Button::next);
        const Chunk chosen = current_destination(outing.state).value().plan->chunk;
        EXPECT_EQ(std::ranges::count(offered, chosen), 0);
        offered.push_back(chosen);
    }
    EXPECT_EQ(outing.state.progress.ticks_today, clock);
    outing.inputs[driver_seat].controls.y = 100;
    outing.play(second);
    EXPECT_EQ(outing.state.navigation.open_ticks, 0);
    EXPECT_EQ(outing.state.navigation.chosen, offered.back());
}

class WithTheRival : public testing::Test {
protected:
    /// He has pulled up just behind the truck, whose long queue nobody serves.
    WithTheRival() {
        const benday::Vehicle& truck = outing.state.truck.body;
        bring_rival(outing.state, {truck.position - truck.forward * 11.0f, truck.forward});
        rival().goal = outing.state.city.origin();
        outing.press(driver_seat, Button::attack);
        for (int count = 0; count < 6; ++count) {
            outing.add_customer({4 + count, 3}, {{vanilla}});
        }
        outing.play_until([&] { return outing.count(Happening::rival_stole) > 0; });
    }

    Rival& rival() {
        return outing.state.rival.value();
    }

    int in_his_queue() const {
        return static_cast<int>(
            std::ranges::count_if(outing.state.customers, &Customer::is_rivals));
    }

    Outing outing{deserted(), {}, at_site(Site::park, 0)};
};

TEST_F(WithTheRival, HeTakesAQueueThatIsKeptWaiting) {
    ASSERT_GT(in_his_queue(), 0);
    outing.play(12 * second);
    EXPECT_GT(outing.state.progress.today.lost_to_rival, 0);
    EXPECT_GT(outing.state.tally.rival_takings, 0);
}

TEST_F(WithTheRival, AShoutOrAConeOnHisVanWinsItBack) {
    const State before = outing.state;
    win_over(outing.state, 40);
    outing.play(second);
    EXPECT_EQ(in_his_queue(), 0);

    outing.state = before;
    splat_rival(outing.state, rival(), driver_seat);
    outing.play(second);
    EXPECT_EQ(in_his_queue(), 0);
}

TEST(Rival, StopsForTheTruckEvenWhileOvertaking) {
    Outing outing(deserted(), {}, at_site(Site::park, 0));
    const benday::Vehicle truck = outing.state.truck.body;
    bring_rival(outing.state, {truck.footprint().to_world({24, -2 * lane_offset}), -truck.forward});
    Rival& rival = outing.state.rival.value();
    rival.goal = outing.state.city.origin() + 3;
    rival.swerve = -2 * lane_offset;
    rival.passing_ticks = 5 * second;
    outing.play(5 * second);
    EXPECT_TRUE(benday::within(rival.body.position, truck.position, 10));
    EXPECT_TRUE(benday::within(outing.state.truck.body.position, truck.position, 0.1f));
}

TEST(Race, IsTheSameWhateverTheCrewOwnsAndIsLostByStandingStill) {
    const Tuning tuning = usual_tuning();
    benday::Options rich{.seed = "2027-01-02"};
    write_progress(rich, {.money = 9000, .freezer = 4, .day = 40, .chunk = {9, 9}});
    State state = race_start(tuning, rich);
    EXPECT_EQ(benday::state_hash(state),
              benday::state_hash(race_start(tuning, {.seed = rich.seed})));
    while (state.outcome == benday::Outcome::running) {
        step(state, std::vector<benday::Input>(1));
        judge_race(state);
    }
    EXPECT_EQ(state.tick, tuning.rival.race_ticks);
    EXPECT_EQ(state.outcome, benday::Outcome::lost);
}

} // namespace
} // namespace oddjobs::sundae_drive
