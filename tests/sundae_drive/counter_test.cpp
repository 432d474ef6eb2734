#include "oddjobs/jobs/sundae_drive/rules/appetite.hpp"
#include "oddjobs/jobs/sundae_drive/rules/market.hpp"
#include "oddjobs/jobs/sundae_drive/rules/sales.hpp"
#include "sundae_drive/outing.hpp"

namespace oddjobs::sundae_drive {
namespace {

using benday::Button;

constexpr int cherry_place = 5;

TEST(Treats, AreMadeWholeByWhatIsLeftOfTheirOrderInAnyOrder) {
    for_all([] {
        Treat order{.topping = static_cast<Topping>(any_int(0, 3))};
        for (int count = any_int(1, most_scoops); count > 0; --count) {
            order.scoops.push_back(any_int(0, 2));
        }
        Treat cone;
        while (!cone.rest_of(order).value().scoops.empty()) {
            require(!cone.matches(order), "it is whole too soon");
            const std::vector<int> rest = cone.rest_of(order).value().scoops;
            cone.scoops.push_back(rest.at(any_int(0, static_cast<int>(rest.size()) - 1)));
        }
        cone.topping = order.topping;
        require(cone.matches(order), "it is not whole");
        cone.scoops.push_back(0);
        require(!cone.rest_of(order), "a scoop too many can be mended");
    });
}

TEST(Counter, AWholeOrderIsBuiltSoldAndTipped) {
    Outing outing(deserted(), {}, practised());
    const Treat order{{vanilla, chocolate, chocolate}, Topping::cherry};
    const int id = outing.take_order(order);
    const int price = price_of(outing.state, order);
    for (const int place : {vanilla, chocolate, chocolate, cherry_place}) {
        outing.scoop_from(place);
    }
    outing.hand_over();
    EXPECT_EQ(outing.customer(id).eaten, 1);
    EXPECT_EQ(outing.total(Happening::served), price);
    EXPECT_GT(outing.total(Happening::tipped), 0);
    EXPECT_EQ(outing.state.progress.money, price + outing.total(Happening::tipped));
    EXPECT_EQ(outing.state.progress.flavours[chocolate].stock, 22);
}

TEST(Counter, ThreeScoopsFallFromARushedConeAfterAWarningAndOneNeverDoes) {
    for (const int scoops : {1, 3}) {
        Outing outing(deserted(), {}, practised());
        outing.take_order({std::vector(scoops, vanilla)});
        for (int count = 0; count < scoops; ++count) {
            outing.scoop_from(vanilla);
        }
        outing.hand_over(100);
        EXPECT_EQ(outing.count(Happening::wobbled), scoops / 3);
        EXPECT_EQ(outing.count(Happening::dropped), scoops / 3);
        EXPECT_EQ(outing.state.progress.sold, 1 - scoops / 3);
    }
}

TEST(Counter, KeysCanCarryThreeScoopsInShortMoves) {
    Outing outing(deserted(), {}, practised());
    outing.take_order({{vanilla, vanilla, vanilla}});
    for (int count = 0; count < most_scoops; ++count) {
        outing.scoop_from(vanilla);
    }
    for (int tick = 0; tick < 4 * second && outing.state.progress.sold == 0; ++tick) {
        outing.inputs[driver_seat].controls.x = tick % 36 < 22 ? 100 : 0;
        outing.play(1);
    }
    EXPECT_EQ(outing.count(Happening::dropped), 0);
    EXPECT_EQ(outing.state.streak, 1);
}

TEST(Counter, AnyTapMovesTheConeByOneDispenser) {
    for (int ticks = 1; ticks <= 20; ++ticks) {
        Outing outing(deserted(), {}, practised());
        outing.take_order({{vanilla}});
        const Build& cone = outing.state.hands[driver_seat].cone;
        for (const int way : {1, 1, -1}) {
            const float before = cone.place;
            outing.inputs[driver_seat].controls.x = 100 * way;
            outing.play(ticks);
            outing.inputs[driver_seat].controls.x = 0;
            outing.play(second);
            EXPECT_NEAR(cone.place - before, way, 0.01) << ticks;
        }
    }
}

TEST(Counter, TheDriverLeavesItOnlyByAFreshPushOfTheStick) {
    Outing outing(deserted(), {});
    benday::Controls& controls = outing.inputs[driver_seat].controls;
    controls.y = 100;
    outing.press(driver_seat, Button::use);
    outing.play(second);
    EXPECT_TRUE(outing.state.hands[driver_seat].is_at_counter);
    for (const int y : {0, 100}) {
        controls.y = y;
        outing.play(1);
    }
    EXPECT_FALSE(outing.state.hands[driver_seat].is_at_counter);
}

TEST(Counter, QuickOrdersBuildAStreakThatRaisesTipsAndAWrongOneEndsIt) {
    Outing outing(deserted(), {});
    const int first_tip = tip_percent(outing.state);
    for (int count = 1; count <= 2; ++count) {
        outing.take_order({{chocolate}});
        outing.scoop_from(chocolate);
        outing.hand_over(100);
        EXPECT_EQ(outing.state.streak, count);
    }
    EXPECT_GT(tip_percent(outing.state), first_tip);

    outing.take_order({{chocolate}});
    outing.play(6 * second);
    outing.scoop_from(chocolate);
    outing.hand_over();
    EXPECT_EQ(outing.count(Happening::tipped), 2) << "A slow order earns no tip";
    EXPECT_EQ(outing.state.streak, 2);

    outing.take_order({{chocolate}});
    outing.scoop_from(vanilla);
    outing.hand_over();
    EXPECT_EQ(outing.state.progress.sold, 3);
    EXPECT_EQ(outing.state.streak, 0);
}

TEST(Counter, AMistakeCanBeEatenAndScoopsOnAConeAreNotLostToASave) {
    Outing outing(deserted(), {});
    outing.take_order({{chocolate}});
    outing.scoop_from(vanilla);
    EXPECT_EQ(progress_to_save(outing.state).flavours[vanilla].stock, 24);
    outing.press(driver_seat, Button::attack);
    EXPECT_TRUE(outing.state.hands[driver_seat].cone.treat.scoops.empty());
    EXPECT_FALSE(outing.state.truck.plays_jingle);
    EXPECT_EQ(outing.state.progress.flavours[vanilla].stock, 23);
}

TEST(Counter, ANewCrewIsAskedOnlyForSingleScoopsAndAnOldOneForEverything) {
    for (const int built : {0, 100}) {
        Outing outing(deserted(), {}, {.built = built});
        int most_parts = 0;
        for (int count = 0; count < 200; ++count) {
            Customer customer{.haunt = Haunt{.site = Site::market}};
            draw_order(outing.state, customer);
            most_parts = std::max(most_parts, customer.order.parts());
        }
        EXPECT_EQ(most_parts, built == 0 ? 1 : 4);
    }
}

TEST(Counter, NobodyAsksForWhatHasSoldOut) {
    Progress progress = practised();
    progress.flavours[vanilla].stock = 1;
    Outing outing(deserted(), {.seats = 2}, progress);
    const int id = outing.add_customer(hatch_place, {{vanilla, vanilla}});
    outing.play(second);
    EXPECT_THAT(outing.customer(id).order.scoops, testing::ElementsAre(vanilla, strawberry));
}

TEST(Counter, ARegularComesBackForTheUsualAndTipsMoreEachTime) {
    Progress progress = at_site(Site::park, 0, practised());
    std::vector<int> tips;
    for (int visit = 0; visit < 3; ++visit) {
        Outing outing(usual_tuning(), {}, progress);
        std::erase_if(outing.state.customers,
                      [](const Customer& each) { return each.regular != 0; });
        ASSERT_EQ(outing.state.customers.size(), 1U);
        EXPECT_EQ(is_order_unspoken(outing.state, outing.state.customers[0]),
                  visit >= visits_to_know);
        sell_order(outing.state, outing.state.customers[0], driver_seat);
        tips.push_back(outing.state.progress.today.tips);
        progress.regulars = outing.state.progress.regulars;
    }
    EXPECT_LT(tips[0], tips[1]);
    EXPECT_LT(tips[1], tips[2]);
}

TEST(Counter, AGullTakesAScoopFromUnderItAndNotFromBesideIt) {
    for (const int place : {strawberry, chocolate}) {
        Outing outing(deserted(), {}, practised());
        outing.take_order({{strawberry}});
        outing.scoop_from(strawberry);
        outing.state.gull = Gull{.place = static_cast<float>(place)};
        outing.play(2 * second);
        EXPECT_EQ(outing.count(Happening::gull_stole), place == strawberry ? 1 : 0);
    }
}

} // namespace
} // namespace oddjobs::sundae_drive
