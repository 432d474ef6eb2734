#include "benday/core/files.hpp"
#include "oddjobs/jobs/bin_day/career/run.hpp"
#include "oddjobs/jobs/bin_day/career/shop.hpp"
#include "oddjobs/jobs/dust_up/career/career.hpp"
#include "oddjobs/jobs/wobble_league/career/career.hpp"
#include "oddjobs/profile/stored.hpp"
#include "oddjobs/screens/preferences.hpp"
#include "support/support.hpp"

#include <nlohmann/json.hpp>

namespace oddjobs {
namespace {

using benday::Entry;
using benday::Report;
using bin_day::PowerUp;
using bin_day::Story;
using testing::Contains;
using testing::IsEmpty;

Report fixture(const std::string& name) {
    return Report::parse(
        benday::read_text(project_folder() / "tests/game" / name, benday::megabyte));
}

bin_day::Shop shipped_shop() {
    return bin_day::Shop({.data = project_folder() / "data"});
}

Save with_new_run(Save save = {}) {
    save.section<bin_day::Career>().run = bin_day::Run{.seed = "week"};
    return save;
}

bin_day::Run run_in(const Save& save) {
    return save.section<bin_day::Career>().run.value_or(bin_day::Run{.seed = "none"});
}

benday::Options next_day(const Save& save) {
    benday::Options options;
    set_next_day(options, run_in(save));
    return options;
}

/// Plays the run's next day to so many stars.
std::vector<bin_day::News> play(Save& save, int stars) {
    const bool is_storm = run_in(save).extras.story == Story::storm;
    return bin_day::finish_day(save, {.options = next_day(save),
                                      .result = {.pay = 100, .stars = stars, .runs_on = is_storm},
                                      .is_full_win = stars == 3,
                                      .may_go_on = stars > 0 || is_storm,
                                      .is_of_run = true});
}

TEST(StoredFormats, ASaveOfVersionOneOpensWhole) {
    const Report stored = fixture("save-1.json");
    const Save save = Save::read(Entry(stored));
    EXPECT_EQ(save.money, 2450);
    EXPECT_EQ(run_in(save).extras.truck.count(PowerUp::grabber_arm), 2);
    EXPECT_EQ(next_day(save).place, "village");

    Report written = Report::Fields{{"version", 1}};
    save.write(written);
    EXPECT_EQ(save.section<dust_up::Career>().matches, 0) << "it has no such section";
    for (const std::string_view section :
         {"dust_up", "wobble_league", "party_night", "bought", "achievements"}) {
        written.erase(section);
    }
    EXPECT_EQ(nlohmann::json::parse(written.json()), nlohmann::json::parse(stored.json()));
}

TEST(StoredFormats, TheContestsSectionsOfVersionOneOpenWhole) {
    Report stored = fixture("save-1-contests.json");
    const Save save = Save::read(Entry(stored));
    EXPECT_EQ(save.section<dust_up::Career>().matches, 4);
    EXPECT_EQ(
        wobble_league::animal_names.at(save.section<wobble_league::Career>().entrants[1].animal),
        "toucan");

    Report written;
    save.write(written);
    for (const std::string_view section : {"dust_up", "wobble_league"}) {
        EXPECT_EQ(written[section].json(), stored[section].json());
    }
}

TEST(StoredFormats, TheKeepsakesOfVersionOneOpenWhole) {
    Report stored = fixture("save-1-keepsakes.json");
    const Save save = Save::read(Entry(stored));
    EXPECT_EQ(save.party_night.best, 23);
    EXPECT_EQ(save.bought.size(), 4);

    Report written;
    save.write(written);
    stored["party_night"]["unfinished"] = Report();
    for (const std::string_view section : {"party_night", "bought", "achievements"}) {
        EXPECT_EQ(written[section].json(), stored[section].json());
    }
}

TEST(StoredFormats, SettingsOfVersionOneOpenWhole) {
    const Preferences read = Preferences::read(Entry(fixture("settings-1.json")));
    EXPECT_EQ(read.language, "de");
    EXPECT_EQ(read.effects_volume, 3);
    EXPECT_EQ(read.music_volume, 10);
    EXPECT_EQ(read.fixed_quality(), benday::Quality::low);
    EXPECT_EQ(text_size_choices.at(read.text_size), "huge");
    EXPECT_EQ(dot_size_choices.at(read.dot_size), "coarse");
    EXPECT_EQ(read.season_now(), "winter");
    EXPECT_TRUE(read.full_screen && read.less_motion && !read.bots);
    EXPECT_EQ(read.bindings.name({benday::Layout::left_keys, benday::Key::dash}), "Left Ctrl");
    EXPECT_EQ(read.bindings.name({benday::Layout::mouse, benday::Key::special}), "back");
    EXPECT_EQ(read.bindings.name({benday::Layout::gamepad, benday::Key::dash}), "right_trigger");
}

TEST(Runs, FiveTownDaysEachHarderEndItWhileTheVillageIsShut) {
    Save save = with_new_run();
    for (int day = 1; day < bin_day::days_in_a_place; ++day) {
        EXPECT_EQ(next_day(save).difficulty, day);
        play(save, 3);
    }
    EXPECT_THAT(play(save, 2), Contains(bin_day::News::town_done));
    EXPECT_FALSE(save.section<bin_day::Career>().run ||
                 save.section<bin_day::Career>().has_time_machine);
    EXPECT_EQ(save.money, 500);
    EXPECT_EQ(save.section<bin_day::Career>().runs, 1);
    EXPECT_EQ(save.section<bin_day::Career>().best_in_town, 4);
}

TEST(Runs, ThreeStarsOnTheFifthDayLeadThroughTheStormToTheVillageOnce) {
    Save save = with_new_run();
    for (int day = 1; day < bin_day::days_in_a_place; ++day) {
        play(save, 1);
    }
    EXPECT_THAT(play(save, 3), Contains(bin_day::News::time_machine));
    EXPECT_EQ(next_day(save).extras.at("story"), "storm");
    EXPECT_EQ(next_day(save).place, "town");
    EXPECT_THAT(bin_day::Shop::stock(save), testing::Not(Contains(PowerUp::time_machine)));

    EXPECT_THAT(play(save, 0), IsEmpty());
    EXPECT_EQ(next_day(save).extras.at("story"), "arrival");
    EXPECT_THAT(bin_day::Shop::stock(save), Contains(PowerUp::time_machine));
    for (int day = 1; day < bin_day::days_in_a_place; ++day) {
        EXPECT_EQ(next_day(save).place, "village");
        EXPECT_EQ(next_day(save).difficulty, day + 1);
        play(save, 1);
    }
    EXPECT_THAT(play(save, 1), Contains(bin_day::News::run_won));

    save = with_new_run(save);
    for (int day = 0; day < bin_day::days_in_a_place; ++day) {
        play(save, 3);
    }
    EXPECT_EQ(next_day(save).place, "village");
    EXPECT_THAT(next_day(save).extras, IsEmpty());
}

TEST(Runs, AFailedDayLosesTheGearAndNothingElse) {
    Save save = with_new_run({.money = 1000, .costumes = {{{2, 5}}}});
    play(save, 3);
    shipped_shop().sell(save, PowerUp::skates, 1);
    EXPECT_EQ(next_day(save).extras.at("gear2"), "skates");
    EXPECT_THAT(play(save, 0), Contains(bin_day::News::run_failed));
    EXPECT_FALSE(save.section<bin_day::Career>().run.has_value());
    EXPECT_EQ(save.money, 1000);
    EXPECT_EQ(save.section<bin_day::Career>().best_in_town, 1);
    EXPECT_EQ(save.costumes[0].skin, 2);
}

TEST(Runs, ADayThatAnotherCopyHasFinishedPaysButDoesNotCountTwice) {
    Save save = with_new_run();
    const bin_day::DayPlayed day{
        .options = next_day(save), .result = {.pay = 70}, .may_go_on = true, .is_of_run = true};
    bin_day::finish_day(save, day);
    bin_day::finish_day(save, day);
    EXPECT_EQ(run_in(save).days_done, 1);
    EXPECT_EQ(save.money, 140);
}

TEST(Runs, AnyCareerKeepsItsBooksAndSurvivesTheFile) {
    const bin_day::Shop shop = shipped_shop();
    for_all([&] {
        Save save = with_new_run({.money = any_int(0, 5000)});
        for (int step = 0; step < 30; ++step) {
            const PowerUp ware = bin_day::Shop::stock(save).at(any_int(0, 7));
            const int seat = any_int(0, 3);
            const Save before = save;
            shop.sell(save, ware, seat);
            const int gained = gear_for(run_in(save), ware, seat).count(ware) -
                               gear_for(run_in(before), ware, seat).count(ware);
            require(before.money - save.money == gained * shop.price(run_in(before), ware, seat),
                    "it pays for what it gets");
            play(save, any_int(0, 9) == 0 ? 0 : any_int(1, 3));
            save = save.section<bin_day::Career>().run ? save : with_new_run(save);

            Report written;
            save.write(written);
            const Save read = Save::read(Entry(written));
            require(read.money == save.money && next_day(read) == next_day(save),
                    "the same next day");
        }
    });
}

TEST(Stored, TwoCopiesKeepEachOthersChanges) {
    const Scratch profile;
    Stored<Save> one(profile.folder() / "save.json");
    Stored<Save> other(profile.folder() / "save.json");
    one.change([](Save& save) { save.money += 5; });
    one.flush();
    other.change([](Save& save) { save.money += 7; });
    other.flush();
    EXPECT_EQ(other->money, 12);
}

TEST(Stored, AChangeThatCannotBeWrittenIsToldOnceAndTriedAgain) {
    const Scratch scratch;
    const std::filesystem::path in_the_way = scratch.write("profile", "a file, not a folder");
    Stored<Save> save(in_the_way / "save.json");
    save.take_troubles();
    const auto earn = [](Save& kept) {
        kept.money += 5;
    };
    save.change(earn);
    save.flush();
    save.change(earn);
    save.flush();
    EXPECT_EQ(save->money, 10);
    EXPECT_EQ(save.take_troubles().size(), 1U);

    std::filesystem::remove(in_the_way);
    save.change(earn);
    save.flush();
    EXPECT_EQ(save.failure(), "");
    EXPECT_EQ(Stored<Save>(in_the_way / "save.json")->money, 15);
}

} // namespace
} // namespace oddjobs
