#include "game/at_home.hpp"

namespace oddjobs {
namespace {

TEST(Wallet, NothingIsSoldTwiceOrOnCredit) {
    const Tariff tariff({.data = project_folder() / "data"});
    for_all([&] {
        const int dollars = any_int(0, 6000);
        Save save{.money = dollars};
        for (int tries = any_int(0, 20); tries > 0; --tries) {
            const std::vector<Ware> stock = stock_on(all_racks().at(any_int(0, 2)));
            tariff.sell(save, stock.at(any_int(0, static_cast<int>(stock.size()) - 1)));
        }
        int spent = 0;
        for (const Ware ware : save.bought) {
            spent += tariff.price(ware);
            require(owns(save, ware), "what is bought is owned");
        }
        require(save.money >= 0 && save.money + spent == dollars, "the sums agree");

        benday::Report stored;
        save.write(stored);
        require(Save::read(benday::Entry(stored)).bought == save.bought, "it is saved");
    });
}

TEST(Wallet, StopsAtItsLimit) {
    Save save{.money = most_money - 1};
    pay_in(save, most_money);
    EXPECT_EQ(save.money, most_money);
}

TEST(Wallet, APriceForNoWareIsRefused) {
    const Scratch profile;
    profile.write("tuning/wallet.toml", "[hats]\nsombrero = 5");
    EXPECT_THAT(error_of([&] { Tariff({project_folder() / "data", profile.folder()}); }),
                testing::AllOf(HasSubstr("wallet.toml:2"), HasSubstr("sombrero")));
}

TEST_F(AtHome, AHatAndAPaintGoOnAsTheyAreBoughtAndAreNotPaidForTwice) {
    profile.write("save.json", R"({"version": 1, "money": 2000})");
    launch();
    for (const std::string control :
         {"BOOK_EXTRAS", "outfitters", "hats cone", "hats viking", "hats cone", "paints sunset"}) {
        click(control);
    }
    launch();
    EXPECT_EQ(save().money, 2000 - 250 - 500 - 700);
    EXPECT_EQ(rack_named(wobble_league::hats_rack)
                  .wares[save().section<wobble_league::Career>().entrants.front().hat],
              "cone");
    EXPECT_EQ(rack_named(sundae_drive::paints_rack)
                  .wares[save().section<sundae_drive::Career>().progress.livery],
              "sunset");
}

TEST_F(AtHome, AContestPaysForASkinThatCanThenBeWorn) {
    profile.write("tuning/dust-up.toml", "[round]\nmeter = 6");
    profile.write("tuning/wallet.toml",
                  "[wages]\ncontest_played = 70\ncontest_won = 0\n[skins]\nwizard = 60");
    launch();
    click("dust-up");
    press(SDL_SCANCODE_Z);
    click("match");
    run_until(Screen::briefing);
    press(SDL_SCANCODE_SPACE);
    run_until(Screen::playing);
    press(SDL_SCANCODE_SPACE);
    run_until(Screen::summary);
    frames(20);
    EXPECT_EQ(save().money, 70);
    EXPECT_EQ(context().toasts.shown(), nullptr) << "it waits for the cheer to end";
    frames(pacing::cheer_ticks + pacing::celebration_ticks);
    ASSERT_NE(context().toasts.shown(), nullptr);
    EXPECT_THAT(context().toasts.shown()->text, HasSubstr("70"));

    launch();
    for (const std::string control :
         {"BOOK_EXTRAS", "outfitters", "skins pirate", "skins wizard"}) {
        click(control);
    }
    EXPECT_EQ(save().money, 10);
    ASSERT_EQ(save().bought.size(), 1);
    EXPECT_EQ(save().costumes.front().skin, save().bought.begin()->index);
    click("back");
    click("back");
    click("BOOK_CREW");
    std::set<std::string_view> worn;
    for (std::size_t step = 0; step < rack_named(skins_rack).wares.size(); ++step) {
        click("skin 1");
        worn.insert(Ware{skins_rack, save().costumes.front().skin}.name());
    }
    EXPECT_TRUE(worn.contains("wizard"));
    EXPECT_FALSE(worn.contains("pirate"));
}

} // namespace
} // namespace oddjobs
