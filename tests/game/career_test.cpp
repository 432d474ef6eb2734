#include "benday/core/files.hpp"
#include "oddjobs/jobs/bin_day/career/run.hpp"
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

Report fixture(const std::string& name) {
    return Report::parse(
        benday::read_text(project_folder() / "tests/game" / name, benday::megabyte));
}

bin_day::Run run_in(const Save& save) {
    return save.section<bin_day::Career>().run.value_or(bin_day::Run{.seed = "none"});
}

benday::Options next_day(const Save& save) {
    benday::Options options;
    set_next_day(options, run_in(save));
    return options;
}

void expect_nothing_lost(const Report& stored, const Save& save) {
    Report written = Report::Fields{{"version", 1}};
    save.write(written);
    const nlohmann::json now = nlohmann::json::parse(written.json()).flatten();
    const nlohmann::json then = nlohmann::json::parse(stored.json()).flatten();
    for (const auto& entry : then.items()) {
        EXPECT_EQ(now.value(entry.key(), nlohmann::json("lost")), entry.value()) << entry.key();
    }
}

TEST(StoredFormats, ASaveOfVersionOneOpensWhole) {
    const Report stored = fixture("save-1.json");
    const Save save = Save::read(Entry(stored));
    EXPECT_EQ(save.money, 2450);
    EXPECT_EQ(run_in(save).extras.truck.count(PowerUp::grabber_arm), 2);
    EXPECT_EQ(next_day(save).place, "village");

    EXPECT_EQ(save.section<dust_up::Career>().matches, 0) << "it has no such section";
    expect_nothing_lost(stored, save);
}

TEST(StoredFormats, TheContestsSectionsOfVersionOneOpenWhole) {
    const Report stored = fixture("save-1-contests.json");
    const Save save = Save::read(Entry(stored));
    EXPECT_EQ(save.section<dust_up::Career>().matches, 4);
    EXPECT_EQ(
        wobble_league::animal_names.at(save.section<wobble_league::Career>().entrants[1].animal),
        "toucan");
    expect_nothing_lost(stored, save);
}

TEST(StoredFormats, TheKeepsakesOfVersionOneOpenWhole) {
    Report stored = fixture("save-1-keepsakes.json");
    const Save save = Save::read(Entry(stored));
    EXPECT_EQ(save.party_night.best, 23);
    EXPECT_EQ(save.bought.size(), 4);

    Report written;
    save.write(written);
    stored["party_night"]["tonight"] = Report();
    for (const std::string_view section : {"party_night", "bought"}) {
        EXPECT_EQ(written[section].json(), stored[section].json());
    }
    expect_nothing_lost(fixture("save-1-keepsakes.json"), save);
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
