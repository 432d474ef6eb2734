#include "benday/core/files.hpp"
#include "benday/play/match.hpp"
#include "oddjobs/jobs/bin_day/bin_day.hpp"
#include "oddjobs/jobs/bin_day/career/contracts.hpp"
#include "oddjobs/jobs/bin_day/career/day_keeper.hpp"
#include "oddjobs/jobs/bin_day/career/run.hpp"
#include "oddjobs/jobs/bin_day/career/shop.hpp"
#include "support/support.hpp"

#include <set>

namespace oddjobs::bin_day {
namespace {

using testing::IsEmpty;

constexpr int days_pay = 1000;

Folders shipped_folders() {
    return {.data = project_folder() / "data"};
}

/// A save, and the days of one of its runs, whose results are made up.
struct Crew {
    Career& career() {
        return save.section<Career>();
    }

    bin_day::Run& run() {
        return career().run_of(kind).value();
    }

    void start(const std::string& seed = "week", int days_done = 0) {
        career().run_of(kind) = bin_day::Run{.seed = seed, .days_done = days_done, .kind = kind};
    }

    void sign(const Contract& contract) {
        sign_contract(tuning, career(), kind, contract);
    }

    std::array<Contract, 2> offers() {
        return deal_contracts(tuning, career(), run());
    }

    benday::Options next_day() {
        benday::Options options = default_options(facts());
        options.seats = seats;
        set_next_day(options, run());
        return options;
    }

    DayPlayed day_with(int stars) {
        sign(plain_contract(tuning, career(), run()));
        const benday::Options options = next_day();
        const bool is_storm = run().extras.story == Story::storm;
        return {.options = options,
                .result = {.pay = days_pay, .stars = stars, .runs_on = is_storm},
                .is_full_win = stars == 3,
                .may_go_on = stars >= read_extras(options).stars_to_pass || is_storm,
                .run = kind};
    }

    DayReport play(int stars) {
        return finish_day(tuning, save, day_with(stars));
    }

    /// Wins each day on one of its contracts, and returns the days' options.
    std::vector<benday::Options> win_run(const std::function<int()>& pick) {
        std::vector<benday::Options> days;
        while (career().run_of(kind)) {
            if (has_choice_of_contract(run())) {
                sign(offers().at(pick()));
            }
            const DayPlayed day = day_with(3);
            if (!day.result.runs_on) {
                days.push_back(day.options);
            }
            finish_day(tuning, save, day);
        }
        return days;
    }

    RunKind kind = RunKind::ordinary;
    RunTuning tuning = load_run_tuning(shipped_folders());
    Save save;
    int seats = 1;
};

/// At the second day of a run.
Crew crew_under(Reward reward, Catch snag) {
    Crew crew;
    crew.start("week", 1);
    crew.run().extras.truck.add(PowerUp::anchor);
    crew.run().extras.crew[0].add(PowerUp::skates);
    crew.sign({.reward = reward, .snag = snag});
    return crew;
}

TEST(Runs, AKingWhoGetsAwayEndsItWhileTheVillageIsShut) {
    Crew crew;
    crew.start();
    for (int day = 1; day < days_in_a_place; ++day) {
        EXPECT_EQ(crew.next_day().difficulty, day);
        EXPECT_FALSE(crew.career().has_met_king);
        EXPECT_EQ(beat_before(crew.career(), crew.run()) == StoryBeat::rumour, day == 3);
        crew.play(3);
    }
    EXPECT_TRUE(crew.career().has_met_king);
    EXPECT_EQ(beat_before(crew.career(), crew.run()), StoryBeat::challenge);
    EXPECT_EQ(crew.play(2).beat, StoryBeat::king_escaped);
    EXPECT_FALSE(crew.career().run || crew.career().has_time_machine);
    EXPECT_EQ(crew.save.money, days_in_a_place * days_pay * crew.tuning.wallet_percent / 100);
    EXPECT_EQ(crew.career().runs, 1);
    EXPECT_EQ(crew.career().best_in_town, 4);
}

TEST(Runs, BeatingTheKingLeadsThroughTheStormToTheVillageOnceAndHomeAgain) {
    constexpr int this_year = 2026;
    Crew crew;
    crew.start("week", days_in_a_place - 1);
    crew.play(3);
    EXPECT_EQ(beat_before(crew.career(), crew.run()), StoryBeat::machine_found);
    EXPECT_EQ(crew.next_day().extras.at("story"), "storm");
    EXPECT_EQ(crew.next_day().place, "town");
    EXPECT_FALSE(has_gear(crew.tuning, crew.career(), PowerUp::time_machine));

    crew.play(0);
    EXPECT_EQ(crew.next_day().extras.at("story"), "arrival");
    EXPECT_TRUE(has_gear(crew.tuning, crew.career(), PowerUp::time_machine));
    EXPECT_TRUE(may_stock(crew.tuning, crew.career(), {.days_done = 8}, PowerUp::time_machine));
    EXPECT_FALSE(may_stock(crew.tuning, crew.career(), {.days_done = 9}, PowerUp::time_machine));
    EXPECT_EQ(year_in_story(crew.career().run, this_year), 1325);
    for (int day = 1; day < days_in_a_place; ++day) {
        EXPECT_EQ(crew.next_day().place, "village");
        EXPECT_EQ(crew.next_day().difficulty, day + 1);
        crew.play(1);
    }
    EXPECT_EQ(beat_before(crew.career(), crew.run()), StoryBeat::siege);
    EXPECT_EQ(crew.play(3).beat, StoryBeat::home);
    EXPECT_EQ(year_in_story(crew.career().run, this_year), this_year);

    crew.start("again", days_in_a_place - 1);
    crew.play(1);
    EXPECT_EQ(beat_before(crew.career(), crew.run()), StoryBeat::back_again);
    EXPECT_EQ(crew.next_day().place, "village");
    EXPECT_THAT(crew.next_day().extras, IsEmpty());
}

TEST(Runs, TheDealNeverRunsDryOrRepeatsATwistWhateverIsUnlocked) {
    constexpr std::array<std::size_t, 10> twists_on{0, 1, 1, 1, 0, 1, 1, 2, 2, 0};
    const Crew fresh;
    for_all([&] {
        Crew crew = fresh;
        for (auto& [twist, days] : crew.tuning.days_for_twist) {
            days = any_int(0, 1) * any_int(0, 30);
        }
        crew.career().days_done = any_int(0, 25);
        crew.career().has_village = any_int(0, 1) == 1;
        crew.start(std::to_string(any_int(0, 9999)));
        const std::vector<benday::Options> days = crew.win_run([&] {
            const auto [one, other] = crew.offers();
            require(one.reward != other.reward, "the rewards differ");
            require(one.reward != Reward::none && other.reward != Reward::none,
                    "each has a reward");
            return any_int(0, 1);
        });
        require(days.size() == twists_on.size(), "ten days");
        require(days[4].mode == "king" && days[9].mode == "siege", "two finales");
        std::set<std::string_view> played;
        for (std::size_t day = 0; day < days.size(); ++day) {
            require(days[day].place == (day < days_in_a_place ? "town" : "village"), "its place");
            require(twists_of(days[day]).size() == twists_on.at(day), "the day's twists");
            for (const std::string_view twist : twists_of(days[day])) {
                require(played.insert(twist).second, "no twist twice");
            }
        }
    });
}

TEST(Runs, OnlyUnlockedTwistsAreOfferedAndAThirdRunOffersANewOne) {
    const Crew fresh;
    for_all([&] {
        Crew crew = fresh;
        for (int number = 0; number < 3; ++number) {
            crew.start(std::to_string(any_int(0, 9999)));
            bool has_offered_new = false;
            crew.win_run([&] {
                for (const Contract& contract : crew.offers()) {
                    for (const std::string& twist : contract.twists) {
                        require(has_twist(crew.tuning, crew.career(), twist), "it is unlocked");
                        has_offered_new =
                            has_offered_new ||
                            std::ranges::count(crew.career().twists_played, twist) == 0;
                    }
                }
                return any_int(0, 1);
            });
            require(has_offered_new, "something new");
        }
    });
}

TEST(Runs, EachUnlockIsToldOnTheDayThatBringsIt) {
    Crew crew;
    crew.career().days_done = crew.tuning.days_for_twist.at("stowaways") - 1;
    crew.tuning.days_for_gear[PowerUp::cab_key] = crew.career().days_done + 1;
    crew.start();
    EXPECT_EQ(days_to_next_unlock(crew.tuning, crew.career()), 1);
    EXPECT_THAT(crew.play(1).unlocks, testing::ElementsAre(Unlock{Unlock::Kind::twist, "stowaways"},
                                                           Unlock{Unlock::Kind::gear, "cab_key"}));
    EXPECT_THAT(crew.play(1).unlocks, IsEmpty());
}

TEST(Runs, AFailedDayLosesTheGearAndTheCashAndNothingElse) {
    Crew crew = crew_under(Reward::none, Catch::none);
    crew.save.money = 50;
    crew.career().best_in_town = 1;
    const DayReport report = crew.play(0);
    EXPECT_EQ(report.beat, StoryBeat::run_failed);
    EXPECT_FALSE(crew.career().run.has_value());
    EXPECT_EQ(crew.save.money, 50 + report.to_wallet);
    EXPECT_EQ(crew.career().best_in_town, 1);
    EXPECT_EQ(crew.career().runs, 0);
}

TEST(Runs, ADayThatAnotherCopyHasFinishedPaysTheWalletButDoesNotCountTwice) {
    Crew crew;
    crew.start();
    const DayPlayed day = crew.day_with(1);
    finish_day(crew.tuning, crew.save, day);
    const bin_day::Run once = crew.run();
    EXPECT_EQ(finish_day(crew.tuning, crew.save, day).to_wallet, days_pay);
    EXPECT_TRUE(crew.run() == once);
}

TEST(Runs, ADayLeftToBotsPaysAndUnlocksNothing) {
    Crew crew;
    crew.start("week", days_in_a_place - 1);
    DayPlayed day = crew.day_with(3);
    day.was_left_to_bots = true;
    EXPECT_THAT(finish_day(crew.tuning, crew.save, day).unlocks, IsEmpty());
    EXPECT_EQ(crew.save.money + crew.run().cash + crew.career().best_pay, 0);
    EXPECT_EQ(crew.career().days_done + crew.career().best_in_town, 0);
    EXPECT_FALSE(crew.career().has_time_machine);
    EXPECT_EQ(crew.run().days_done, days_in_a_place - 1);
    EXPECT_NE(crew.next_day().seed, day.options.seed) << "it is no rehearsal either";
}

TEST(Runs, OnlyABinThatAPersonEmptiesEndsTheTutorial) {
    Crew crew;
    crew.start();
    crew.play(3);
    EXPECT_FALSE(crew.career().is_taught);
    DayPlayed day = crew.day_with(1);
    day.has_taught = true;
    finish_day(crew.tuning, crew.save, day);
    EXPECT_TRUE(crew.career().is_taught);
}

TEST(Runs, AnEditedContractCannotMoveTheDayOrBreakAFinale) {
    Crew crew;
    crew.start("week", 1);
    crew.sign({.twists = {"mud", "gale", "gale", "night", "gulls"}});
    EXPECT_EQ(crew.next_day().place, "town");
    EXPECT_EQ(crew.next_day().twist, "gale");
    crew.run().days_done = days_in_a_place - 1;
    EXPECT_EQ(crew.next_day().twist, "");
}

TEST(Runs, AnyCareerKeepsItsBooksAndSurvivesTheFile) {
    const Crew fresh;
    for_all([&] {
        Crew crew = fresh;
        crew.kind = any_int(0, 1) == 0 ? RunKind::ordinary : RunKind::daily;
        crew.start();
        for (int step = 0; step < 20; ++step) {
            const int seat = any_int(0, 3);
            const bin_day::Run before = crew.run();
            for (const PowerUp ware :
                 shelf_of(crew.tuning, crew.career(), before, any_int(0, 1) == 1, 4)) {
                const bin_day::Run unpaid = crew.run();
                buy(crew.tuning, crew.run(), ware, seat);
                const int gained = gear_for(crew.run(), ware, seat).count(ware) -
                                   gear_for(unpaid, ware, seat).count(ware);
                require(unpaid.cash - crew.run().cash ==
                            gained * price_of(crew.tuning, unpaid, ware, seat),
                        "it pays for what it gets");
            }
            reroll(crew.tuning, crew.run());
            require(crew.run().cash >= 0, "no debt");
            crew.sign(crew.offers().at(any_int(0, 1)));

            benday::Report written;
            crew.save.write(written);
            const Save read = Save::read(benday::Entry(written));
            require(read.section<Career>().run_of(crew.kind) == crew.run(), "the same run");
            crew.play(any_int(0, 9) == 0 ? 0 : any_int(1, 3));
            if (!crew.career().run_of(crew.kind)) {
                crew.start();
            }
        }
    });
}

TEST(Contracts, EachRewardActs) {
    Crew bonus = crew_under(Reward::bonus, Catch::none);
    EXPECT_EQ(bonus.play(1).by_contract, 2 * bonus.tuning.bonus_per_day);
    EXPECT_EQ(bonus.save.money + bonus.run().cash, days_pay + 2 * bonus.tuning.bonus_per_day);
    EXPECT_EQ(crew_under(Reward::bonus, Catch::none).play(0).by_contract, 0);

    EXPECT_THAT(crew_under(Reward::gear, Catch::none).next_day().extras.at("gear"),
                testing::HasSubstr(" "));

    Crew rerolls = crew_under(Reward::rerolls, Catch::none);
    rerolls.play(1);
    const int cash = rerolls.run().cash;
    for (int time = 0; time <= rerolls.tuning.free_rerolls; ++time) {
        reroll(rerolls.tuning, rerolls.run());
    }
    EXPECT_EQ(rerolls.run().cash, cash - rerolls.tuning.reroll_price);

    Crew sale = crew_under(Reward::sale, Catch::none);
    const int usual = price_of(sale.tuning, sale.run(), PowerUp::klaxon, 0);
    sale.play(1);
    EXPECT_LT(price_of(sale.tuning, sale.run(), PowerUp::klaxon, 0), usual);
    sale.play(1);
    EXPECT_EQ(price_of(sale.tuning, sale.run(), PowerUp::klaxon, 0), usual);
}

TEST(Contracts, ASecondChanceSavesTheRunOnceInOtherStreets) {
    Crew crew = crew_under(Reward::second_chance, Catch::none);
    const std::string seed = crew.next_day().seed;
    EXPECT_EQ(crew.play(0).beat, StoryBeat::second_chance);
    EXPECT_EQ(crew.run().days_done, 1);
    EXPECT_NE(crew.next_day().seed, seed);
    EXPECT_EQ(crew.play(0).beat, StoryBeat::run_failed);
}

TEST(Contracts, EachCatchActsForOneDay) {
    EXPECT_EQ(crew_under(Reward::none, Catch::two_stars).play(1).beat, StoryBeat::run_failed);
    EXPECT_EQ(crew_under(Reward::none, Catch::half_pay).play(1).by_contract, -days_pay / 2);

    Crew shut = crew_under(Reward::none, Catch::no_shop);
    shut.play(1);
    EXPECT_FALSE(can_buy(shut.tuning, shut.run(), PowerUp::helmet, 0));
    shut.play(1);
    EXPECT_TRUE(can_buy(shut.tuning, shut.run(), PowerUp::helmet, 0));

    for (const auto& [snag, key] :
         {std::pair{Catch::bare_lorry, "gear"}, std::pair{Catch::bare_crew, "gear1"}}) {
        Crew bare = crew_under(Reward::none, snag);
        EXPECT_EQ(bare.next_day().extras.size(), 1U);
        EXPECT_FALSE(bare.next_day().extras.contains(key));
        bare.play(1);
        EXPECT_TRUE(bare.next_day().extras.contains(key));
    }
}

TEST(TheShop, ShowsNothingSoldOutOrLockedUntilItsShelvesAreBare) {
    Crew crew;
    crew.start("week", 1);
    crew.run().cash = most_money;
    for (const bool is_personal : {false, true}) {
        const auto shelf = [&] {
            return shelf_of(crew.tuning, crew.career(), crew.run(), is_personal, 1);
        };
        EXPECT_EQ(std::ssize(shelf()), wares_on_a_shelf);
        const std::vector<PowerUp> first = shelf();
        reroll(crew.tuning, crew.run());
        EXPECT_FALSE(std::ranges::is_permutation(shelf(), first));
        while (!shelf().empty()) {
            ASSERT_TRUE(can_buy(crew.tuning, crew.run(), shelf().front(), 0));
            EXPECT_TRUE(has_gear(crew.tuning, crew.career(), shelf().front()));
            buy(crew.tuning, crew.run(), shelf().front(), 0);
        }
    }
    EXPECT_EQ(crew.save.money, 0);
}

TEST(TheShop, PricesTheLorrysGearByTheSeatsThatEarnedTheCash) {
    Crew crew{.seats = 3};
    crew.tuning.crew_percent = 50;
    crew.start();
    crew.play(1);
    const auto& prices = crew.tuning.prices;
    EXPECT_EQ(price_of(crew.tuning, crew.run(), PowerUp::anchor, 0),
              2 * prices.at(PowerUp::anchor));
    EXPECT_EQ(price_of(crew.tuning, crew.run(), PowerUp::skates, 0), prices.at(PowerUp::skates));
}

TEST(TheShop, TakesAPlayersFileThatHasOnlyPrices) {
    const Scratch profile;
    profile.write("tuning/shop.toml", "stacking_percent = 10\n[prices]\nskates = 7\n");
    const RunTuning tuning = load_run_tuning({project_folder() / "data", profile.folder()});
    EXPECT_EQ(tuning.prices.at(PowerUp::skates), 7);
}

TEST(TheDailyRun, IsTheSameWhateverIsUnlockedAndLeavesTheOrdinaryRunAlone) {
    Crew novice{.kind = RunKind::daily};
    Crew veteran{.kind = RunKind::daily};
    const bin_day::Run ordinary{.seed = "mine", .days_done = 7, .cash = 5};
    veteran.career() = {
        .days_done = 99, .has_village = true, .twists_played = {"gale", "night"}, .run = ordinary};
    std::vector<std::vector<benday::Options>> days;
    std::vector<std::vector<PowerUp>> shelves;
    for (Crew* crew : {&novice, &veteran}) {
        crew->start("2027-01-01");
        shelves.push_back(shelf_of(crew->tuning, crew->career(), crew->run(), false, 4));
        days.push_back(crew->win_run([] { return 1; }));
    }
    EXPECT_EQ(std::ssize(days[0]), days_in_a_place);
    EXPECT_TRUE(days[0] == days[1]);
    EXPECT_EQ(shelves[0], shelves[1]);
    EXPECT_TRUE(veteran.career().run == ordinary);
    EXPECT_FALSE(novice.career().has_time_machine);
}

TEST(TheDailyRun, KeepsTheDaysBestAndTheBestOfAll) {
    Crew crew{.kind = RunKind::daily};
    crew.start("2027-01-01");
    crew.play(1);
    EXPECT_TRUE(crew.play(0).is_record);
    crew.start("2027-01-01");
    EXPECT_FALSE(crew.play(0).is_record);
    EXPECT_EQ(crew.career().daily.score, 2 * days_pay);
    crew.start("2027-01-02");
    crew.play(0);
    EXPECT_EQ(crew.career().daily.score, days_pay);
    EXPECT_EQ(crew.career().daily.best, 2 * days_pay);
}

TEST(TheEndlessMode, KeepsItsRecordsAndCountsNoDays) {
    Crew crew;
    DayPlayed shift{.options = {.mode = "endless"}, .result = {.pay = 9, .scores = {70}}};
    write_extras(shift.options, Extras{.overtime = {.shifts = 2}});
    EXPECT_TRUE(finish_day(crew.tuning, crew.save, shift).is_record);
    shift.result.scores = {60};
    shift.may_go_on = true;
    EXPECT_FALSE(finish_day(crew.tuning, crew.save, shift).is_record);
    EXPECT_EQ(crew.career().endless.bins, 70);
    EXPECT_EQ(crew.career().endless.shifts, 3);
    EXPECT_EQ(crew.career().days_done, 0);
    EXPECT_EQ(crew.save.money, 18);
}

/// A day with a time machine, which bots have played for a while and which is kept in a file.
class AKeptDay : public testing::Test {
public:
    static constexpr int ticks_played = 600;

    void SetUp() override {
        options.difficulty = 1;
        options.attempt = 0;
        options.extras["gear"] = "time_machine";
        DayKeeper keeper(file);
        benday::Match match(keeper.make_game(*job, options));
        while (match.game().tick() < ticks_played) {
            match.step();
        }
        keeper.keep(match.game(), true);
        hash = match.game().hash();
    }

    std::unique_ptr<benday::Game> resume(const benday::Job& played, benday::Options wanted) const {
        DayKeeper keeper(file);
        keeper.find(wanted);
        std::unique_ptr<benday::Game> game = keeper.make_game(played, wanted);
        EXPECT_EQ(keeper.had_worked(), game->tick() > 0);
        return game;
    }

    Scratch profile;
    std::filesystem::path file = profile.folder() / "kept.day";
    std::unique_ptr<benday::Job> job = open(shipped_folders());
    benday::Options options = default_options(facts());
    std::uint64_t hash = 0;
};

TEST_F(AKeptDay, CarriesOnWithTheSeatsSeasonAndAccidentsThatItBeganWith) {
    benday::Options changed = options;
    changed.seats = 1;
    changed.season = "winter";
    changed.extras["accidents"] = "off";
    const std::unique_ptr<benday::Game> game = resume(*job, changed);
    EXPECT_EQ(game->tick(), ticks_played);
    EXPECT_EQ(game->hash(), hash);
}

TEST_F(AKeptDay, StartsAfreshWithAnotherSeedGearOrTuning) {
    EXPECT_EQ(resume(*job, with_next_seed(options))->tick(), 0);
    EXPECT_EQ(resume(*job, without_extras(options))->tick(), 0);
    profile.write("tuning/bin-day.toml", "[pay]\nbin = 11\n");
    EXPECT_EQ(resume(*open({project_folder() / "data", profile.folder()}), options)->tick(), 0);
}

TEST_F(AKeptDay, IsNotFoundOnceItsFileIsCutOrDamaged) {
    const std::string whole = benday::read_bytes(file, 64 * benday::megabyte);
    for_all([&] {
        std::string bytes = whole;
        const int reach = any_int(0, 1) == 0 ? 200 : static_cast<int>(bytes.size()) - 1;
        const int at = any_int(0, reach);
        if (any_int(0, 1) == 0) {
            bytes.resize(at);
        } else {
            bytes[at] = static_cast<char>(bytes[at] ^ any_int(1, 127));
        }
        profile.write("kept.day", bytes);
        benday::Options wanted = options;
        require(!DayKeeper(file).find(wanted), "it is not found");
    });
}

} // namespace
} // namespace oddjobs::bin_day
