#include "oddjobs/jobs/sundae_drive/rules/footing.hpp"
#include "oddjobs/jobs/sundae_drive/rules/market.hpp"
#include "oddjobs/jobs/sundae_drive/rules/orders.hpp"
#include "sundae_drive/outing.hpp"

namespace oddjobs::sundae_drive {
namespace {

using benday::Button;

std::string error_in(const std::string& json) {
    return error_of([&] { read_progress({.extras = {{"progress", json}}}); });
}

TEST(DriveProgress, NamesTheKeyThatIsWrong) {
    EXPECT_EQ(error_in("{}"), "no error");
    EXPECT_THAT(error_in("{"), HasSubstr("progress must be JSON"));
    EXPECT_THAT(error_in(R"({"money": -1})"), HasSubstr("progress.money"));
    EXPECT_THAT(error_in(R"({"chunk": "3"})"), HasSubstr("progress.chunk"));
    EXPECT_THAT(error_in(R"({"parked": {"x": 1e9}})"), HasSubstr("progress.parked.x"));
    EXPECT_THAT(error_in(R"({"orders": [{"kind": "nap"}]})"), HasSubstr("progress.orders.1.kind"));
    EXPECT_THAT(error_in(R"({"orders": [{}, {}, {}, {}]})"), HasSubstr("at most 3"));
    EXPECT_THAT(error_in(R"({"flavours": {"mint": {"colour": "#12345g"}}})"),
                HasSubstr("progress.flavours.mint.colour"));
}

TEST(DriveProgress, CarriesOnFromWhereItWasSaved) {
    Progress named;
    named.flavours[vanilla].name = "雪見だいふく";
    Outing before(usual_tuning(), {.seats = 4}, named);
    before.seat_bots(0);
    before.play(60 * second);
    const Outing after(usual_tuning(), {.seats = 4}, progress_to_save(before.state));

    ASSERT_FALSE(before.state.progress.dips.empty());
    benday::Report saved;
    benday::Report loaded;
    progress_to_save(before.state).write(saved);
    progress_to_save(after.state).write(loaded);
    saved.erase("parked");
    loaded.erase("parked");
    EXPECT_EQ(saved.json(), loaded.json());
    const vec2 moved = offset_between(before.state.city.origin(), after.state.city.origin()) +
                       after.state.truck.body.position - before.state.truck.body.position;
    EXPECT_LT(glm::length(moved), 0.01f);
}

TEST(DriveProgress, ATruckParkedAnywhereStartsOnTheRoad) {
    const Tuning tuning = deserted();
    for_all([&] {
        Progress progress;
        progress.chunk.x = any_int(-2'000'000'000, 2'000'000'000);
        const float x = any_float(-48, 48);
        const float z = any_float(-48, 48);
        progress.parked = {.position = {x, z}};
        const Outing outing(tuning, {}, progress);
        const State& state = outing.state;
        require(state.city.nearest_street(state.truck.body.position).gap < kerb_offset,
                "on the road");
    });
}

TEST(DriveProgress, ADayOfEightMinutesThatWasSavedLateGoesOnToTheNext) {
    const Outing outing(deserted(), {}, {.money = 77, .day = 3, .ticks_today = 7 * 60 * second});
    EXPECT_EQ(outing.state.progress.day, 4);
    EXPECT_EQ(outing.state.progress.money, 77);
    EXPECT_FALSE(outing.state.ticks_closed);
}

TEST(DriveProgress, APartyThatWasSavedInAStreetMovesToASiteWithItsGuestsServed) {
    const Outing outing(deserted(), {}, {.orders = {Order{.need = 5, .have = 3, .reward = 70}}});
    const Order& party = *open_order(outing.state, OrderKind::party);
    EXPECT_TRUE(outing.state.city.plan(party.chunk)->site);
    EXPECT_EQ(party.have, 3);
}

TEST(DriveRules, OnlyTheJingleDrawsPeopleAndTheyGiveUpWhenTheTruckLeaves) {
    Outing outing(deserted(), {});
    ASSERT_FALSE(outing.state.truck.plays_jingle) << "So that the first press turns it on";
    const int id = outing.add_customer({12, 5.6f}, {{vanilla}});
    outing.play(second);
    EXPECT_EQ(outing.customer(id).doing, Doing::strolling);
    outing.press(driver_seat, Button::attack);
    outing.play(8 * second);
    EXPECT_EQ(outing.customer(id).doing, Doing::asking);
    outing.inputs[driver_seat].controls.y = 100;
    outing.play(second);
    EXPECT_EQ(outing.count(Happening::gave_up), 1);
}

TEST(DriveRules, NobodyInAQueueStandsInsideAnybodyElse) {
    for (int seed = 0; seed < 12; ++seed) {
        Outing outing(deserted(), {.seed = std::to_string(seed)}, {.chunk = {seed, 3}});
        outing.press(driver_seat, Button::attack);
        for (int count = 0; count < 7; ++count) {
            outing.add_customer({-6, 4}, {{vanilla}});
        }
        outing.play(12 * second);
        for (const Customer& one : outing.state.customers) {
            for (const Customer& other : outing.state.customers) {
                EXPECT_TRUE(one.id == other.id || !is_in_queue(one) || !is_in_queue(other) ||
                            !benday::within(one.position, other.position, 0.95f))
                    << seed;
            }
        }
    }
}

TEST(DriveRules, HatchAndRoofSwapWithoutTakingTheWheel) {
    Outing outing(deserted(), {.seats = 3});
    const std::vector<Hand>& hands = outing.state.hands;
    outing.press(roof_seat, Button::special);
    EXPECT_EQ(hands[driver_seat].post, Post::wheel);
    EXPECT_EQ(hands[roof_seat].post, Post::hatch);
    EXPECT_TRUE(hands[hatch_seat].is_on_roof());
}

TEST(DriveRules, TheWheelIsTakenOnlyAtRestAndByALongPush) {
    Outing outing(deserted(), {.seats = 2});
    const std::vector<Hand>& hands = outing.state.hands;
    outing.inputs[hatch_seat].controls.y = 100;
    outing.play(second / 2);
    EXPECT_EQ(hands[hatch_seat].post, Post::hatch);
    outing.play(second / 2);
    ASSERT_EQ(hands[hatch_seat].post, Post::wheel);
    EXPECT_EQ(hands[driver_seat].post, Post::hatch);

    outing.inputs[driver_seat].controls.y = 100;
    outing.play(2 * second);
    EXPECT_GT(outing.state.truck.body.speed(), 3);
    EXPECT_EQ(hands[hatch_seat].post, Post::wheel);
}

TEST(DriveRules, ALoneDriverComesBackFromTheRoofToTheWheel) {
    Outing outing(deserted(), {.seats = 1});
    outing.press(driver_seat, Button::use);
    outing.press(driver_seat, Button::special);
    ASSERT_TRUE(outing.state.hands[driver_seat].is_on_roof());
    outing.press(driver_seat, Button::special);
    EXPECT_EQ(outing.state.hands[driver_seat].post, Post::wheel);
}

TEST(DriveRules, UnderWayTheHatchTossesAScoopToWhoeverWantsItOnItsSide) {
    Outing outing(deserted(), {.seats = 2});
    outing.inputs[driver_seat].controls.y = 40;
    outing.play(second);
    outing.press(hatch_seat, Button::use);
    const int flavour = outing.state.hands[hatch_seat].cone.treat.scoops.at(0);
    const int on_the_left = outing.add_customer({12, -8}, {{flavour}});
    const int fussy = outing.add_customer({12, 6}, {{chocolate}});
    const int catcher = outing.add_customer({16, 6}, {{flavour, chocolate}});
    outing.inputs[hatch_seat].controls.x = 100;
    outing.play(3 * second);
    EXPECT_EQ(outing.customer(catcher).eaten, 1);
    EXPECT_EQ(outing.customer(on_the_left).eaten + outing.customer(fussy).eaten, 0);
    EXPECT_EQ(outing.state.progress.flavours.at(flavour).stock, deserted().freezer.first - 1);
    EXPECT_EQ(outing.state.progress.today.tips, 0);
}

TEST(DriveRules, TheRoofThrowsToWhomTheStickPoints) {
    Outing outing(deserted(), {.seats = 3});
    outing.add_customer({6, 5.6f}, {{vanilla}});
    const int left = outing.add_customer({6, -10}, {{vanilla}});
    outing.inputs[roof_seat].controls.x = -100;
    outing.play(1);
    outing.press(roof_seat, Button::use);
    outing.play(2 * second);
    EXPECT_EQ(outing.customer(left).eaten, 1);
    EXPECT_EQ(outing.state.progress.sold, 1);
}

TEST(DriveRules, TheAlertDodgeAndTheDreamyCostAFine) {
    for (const bool is_dreamy : {false, true}) {
        // They stroll along a pavement, and the truck is on it too.
        Outing outing(deserted(), {}, at_site(Site::park, 8, {.money = 100}));
        benday::Vehicle& body = outing.state.truck.body;
        body.position += benday::right_of(body.forward) * (walkway_offset - lane_offset - 1.6f);
        outing.add_customer({9, 0.6f}, {{vanilla}});
        outing.state.customers.back().is_dreamy = is_dreamy;
        outing.state.customers.back().wants = false;
        outing.state.truck.body.velocity = outing.state.truck.body.forward * 12.0f;
        outing.play(second);
        EXPECT_EQ(outing.state.progress.run_over, is_dreamy ? 1 : 0);
        EXPECT_EQ(outing.state.progress.money,
                  is_dreamy ? 100 - outing.state.tuning.market.fine : 100);
    }
}

TEST(DriveRules, PricesDipInOneRegionAndRecover) {
    Outing outing(deserted(), {});
    const Region& here = outing.state.city.middle().region;
    const Region elsewhere = make_region(outing.state.city.roads(), {2, 2});
    const int usual = price_percent(outing.state, here, vanilla);
    const int usual_elsewhere = price_percent(outing.state, elsewhere, vanilla);
    lower_price(outing.state, vanilla);
    EXPECT_LT(price_percent(outing.state, here, vanilla), usual);
    EXPECT_EQ(price_percent(outing.state, elsewhere, vanilla), usual_elsewhere);
    outing.play(30 * second);
    EXPECT_EQ(price_percent(outing.state, here, vanilla), usual);
}

TEST(DriveRules, ACrewWithNothingIsGivenAFewScoops) {
    Progress broke;
    for (Flavour& flavour : broke.flavours) {
        flavour.stock = 0;
    }
    Outing outing(deserted(), {}, broke);
    outing.press(driver_seat, Button::use);
    EXPECT_EQ(outing.state.progress.flavours[vanilla].stock,
              outing.state.tuning.market.free_scoops);
    EXPECT_EQ(outing.state.progress.money, 0);
}

TEST(DriveRules, CommandsBuyAndChoose) {
    const Tuning tuning = deserted();
    Outing outing(tuning, {}, {.money = tuning.recipes[3].cost});
    outing.command(driver_seat, {"choose", "mint"});
    outing.command(driver_seat, {"buy", "matcha"});
    EXPECT_EQ(outing.count(Happening::chose) + outing.count(Happening::bought), 0);
    outing.command(driver_seat, {"buy", "mint"});
    outing.command(driver_seat, {"choose", "mint"});
    EXPECT_EQ(outing.state.hands[driver_seat].flavour, 3);
    EXPECT_EQ(outing.state.progress.money, 0);
}

TEST(DriveRules, OrdersSuitTheSeats) {
    const Outing alone(deserted(), {}, {.orders = {Order{.kind = OrderKind::throws}}});
    EXPECT_EQ(alone.state.progress.orders.size(), open_orders);
    EXPECT_EQ(open_order(alone.state, OrderKind::throws), nullptr);
}

TEST(DriveRules, ATruckThatStrainsAtAWallIsOfferedAReset) {
    Outing outing(deserted(), {});
    benday::Vehicle& body = outing.state.truck.body;
    body.forward = benday::right_of(outing.state.city.nearest_street(body.position).pose.forward);
    outing.inputs[driver_seat].controls.y = 100;
    outing.play(6 * second);
    ASSERT_TRUE(outing.state.truck.is_stuck);
    EXPECT_GT(outing.count(Happening::bumped), 0);
    outing.press(driver_seat, Button::special);
    EXPECT_NEAR(outing.state.city.nearest_street(body.position).gap, lane_offset, 0.2f);
}

TEST(DriveRules, WildPlayKeepsTheTruckInBoundsAndNoOnePopsIntoView) {
    Outing outing(usual_tuning(), {.seed = "wild", .seats = 4});
    const State& state = outing.state;
    benday::Random random("wild", "hands");
    for (int tick = 0; tick < 180 * second; ++tick) {
        benday::Controls& controls = outing.inputs[random.below(4)].controls;
        if (random.percent(10)) {
            controls.x = random.between(-100, 100);
            controls.y = random.between(-60, 100);
            controls.buttons = {};
            controls.buttons.add(static_cast<Button>(random.below(6)));
        }
        const int known = state.last_number;
        outing.play(1);
        ASSERT_EQ(state.city.keep_in_bounds(state.truck.body.position, 0),
                  state.truck.body.position);
        ASSERT_GE(state.progress.money, 0);
        for (const Hand& hand : state.hands) {
            ASSERT_EQ(std::ranges::count(state.hands, hand.post, &Hand::post), 1);
        }
        for (const Customer& customer : state.customers) {
            const benday::Pose eye = driver_pose(state);
            const vec2 gap = customer.position - eye.position;
            const bool is_seen = glm::length(gap) < 66 && glm::dot(gap, eye.forward) > 0;
            ASSERT_FALSE(customer.id > known && is_seen && !customer.haunt);
        }
    }
    EXPECT_GT(outing.count(Happening::swapped), 0);
    EXPECT_GT(outing.count(Happening::scooped), 0);
}

} // namespace
} // namespace oddjobs::sundae_drive
