#include "benday/core/files.hpp"
#include "benday/core/internal/posix_files.hpp"
#include "benday/core/text.hpp"
#include "game/at_home.hpp"
#include "oddjobs/book/workshop/tuning_sheet.hpp"
#include "oddjobs/career/party/choices.hpp"
#include "oddjobs/career/save_keys.hpp"
#include "oddjobs/jobs/sundae_drive/career/career.hpp"
#include "oddjobs/module/job_list.hpp"

namespace oddjobs {
namespace {

using benday::Report;

Report& value_at(Report& document, std::string_view key) {
    Report* value = &document;
    for (const std::string_view name : benday::split(key, ".")) {
        value = &(*value)[name];
    }
    return *value;
}

template <typename Value>
void expect_any_bad_value_to_cost_only_itself(const Report& stored) {
    Report whole = stored;
    Value::read(benday::Entry(stored)).write(whole);
    const Report::Fields keys = save_keys(whole);
    for_all([&] {
        const std::string key = keys.at(any_int(1, static_cast<int>(keys.size()) - 1)).name;
        const Scratch scratch;
        Report document = whole;
        value_at(document, key) = Report::List{Report::List{}};
        Stored<Value> loaded(scratch.write("file.json", document.json()));
        const std::vector<FileTrouble> troubles = loaded.take_troubles();
        require(troubles.size() == 1 && troubles[0].kind == FileTrouble::Kind::mended &&
                    troubles[0].cause.find(key) != std::string::npos,
                key + " is named");

        value_at(document, key) = Report();
        Report expected;
        Value::read(benday::Entry(document)).write(expected);
        Report found;
        loaded->write(found);
        require(found.json() == expected.json(), key + " costs only itself");
    });
}

TEST(BadValues, AnyInASaveOrTheSettingsCostsOnlyItself) {
    expect_any_bad_value_to_cost_only_itself<Save>(Report::parse(
        benday::read_text(project_folder() / "tests/game/save-1.json", benday::megabyte)));
    expect_any_bad_value_to_cost_only_itself<Preferences>(
        Report::parse(R"({"version": 1, "language": "de", "music_volume": 2})"));
}

TEST(BadValues, OneInAListCostsOnlyThatItem) {
    const Scratch scratch;
    const Stored<Save> save(scratch.write("save.json", R"({"version": 1,
        "bin_day": {"run": {"gear": {"p1": ["mallet", "jetpack", "mallet", "skates"]}}},
        "sundae_drive": {"regions": ["1,2", "north", "3,x", "5,6"],
                         "flavours": {"vanilla": {"colour": "pink", "stock": 3}}}})"));
    EXPECT_THAT(
        benday::split(save->section<bin_day::Career>().run.value().extras.crew[0].names()).size(),
        2U);
    EXPECT_EQ(save->section<sundae_drive::Career>().progress.regions.size(), 2U);
    EXPECT_EQ(save->section<sundae_drive::Career>().progress.flavours[0].stock, 3);

    Stored<Preferences> settings(scratch.write(
        "settings.json",
        R"({"version": 1, "bindings": {"left_keys": {"use": "Ctrl", "dash": "C"}}})"));
    EXPECT_EQ(settings->bindings.name({.key = benday::Key::dash}), "C");
    EXPECT_THAT(settings.take_troubles().at(0).cause, HasSubstr("bindings.left_keys.use"));
}

TEST(Stored, AChangeDoesNotWaitForTheFile) {
    const Scratch profile;
    Stored<Save> save(profile.folder() / "save.json");
    {
        const benday::FileLock other_program(profile.folder() / "save.json.lock");
        for (int frame = 0; frame < 3; ++frame) {
            save.change([](Save& kept) { kept.money += 5; });
            save.update(1);
        }
        EXPECT_EQ(save->money, 15);
        EXPECT_EQ(save.failure(), "");
        EXPECT_FALSE(exists(profile.folder() / "save.json"));
    }
    save.flush();
    EXPECT_EQ(Stored<Save>(profile.folder() / "save.json")->money, 15);
}

TEST(Drives, WhatChangedInTheSaveMeanwhileStays) {
    const sundae_drive::Progress before{.money = 10, .regions = {{0, 0}}};
    benday::Options onward{.seed = "old city"};
    sundae_drive::write_progress(onward,
                                 {.money = 16, .chunk = {4, 4}, .regions = {{0, 0}, {1, 1}}});

    Save save;
    save.section<sundae_drive::Career>() = {"old city",
                                            {.money = 500, .livery = 2, .regions = {{7, 7}}}};
    keep_drive(save, before, onward, "");
    const sundae_drive::Progress& kept = save.section<sundae_drive::Career>().progress;
    EXPECT_EQ(kept.money, 506);
    EXPECT_EQ(kept.livery, 2);
    EXPECT_EQ(kept.chunk, benday::ivec2(4, 4));
    EXPECT_THAT(kept.regions, testing::ElementsAre(benday::ivec2(7, 7), benday::ivec2(1, 1)));

    move_to_city(save.section<sundae_drive::Career>(), "new city");
    keep_drive(save, before, onward, "");
    EXPECT_EQ(save.section<sundae_drive::Career>().seed, "new city");
    EXPECT_THAT(kept.regions, testing::IsEmpty());
}

class WithALockedSave : public AtHome {
public:
    void start_job() {
        file = profile.write("save.json", R"({"version": 1, "money": 6})");
        launch();
        press(SDL_SCANCODE_SPACE);
        press(SDL_SCANCODE_SPACE);
        run_until(Screen::briefing);
        press(SDL_SCANCODE_SPACE);
        run_until(Screen::playing);
        context().profile.save.flush();
    }

    void earn_in_a_job() {
        start_job();
        permissions(file, std::filesystem::perms::owner_read);
        context().profile.save.change([](Save& save) { save.money += 24; });
        context().profile.save.flush();
        frames();
    }

    void close_window() const {
        SDL_Event event{.type = SDL_QUIT};
        SDL_PushEvent(&event);
        settle();
    }

    void unlock() const {
        permissions(file, std::filesystem::perms::owner_all);
    }

    int money_on_disk() const {
        return Stored<Save>(file)->money;
    }

    std::filesystem::path file;
};

TEST_F(WithALockedSave, LeavingAsksAndCanBeTriedAgain) {
    earn_in_a_job();
    EXPECT_THAT(app().alerts().unsaved_cause(), HasSubstr("read-only"));
    close_window();
    ASSERT_TRUE(app().alerts().is_asking_to_leave());
    press(SDL_SCANCODE_ESCAPE);
    EXPECT_FALSE(app().is_over() || app().alerts().is_asking_to_leave()) << "going back stays";

    close_window();
    click("answer 1");
    EXPECT_FALSE(app().is_over());
    unlock();
    click("answer 1");
    EXPECT_TRUE(app().is_over());
    EXPECT_EQ(money_on_disk(), 30);
}

TEST_F(WithALockedSave, TheWayOutTriesAgainByItself) {
    earn_in_a_job();
    unlock();
    close_window();
    EXPECT_TRUE(app().is_over());
    EXPECT_EQ(money_on_disk(), 30);
}

TEST_F(WithALockedSave, AFailureInPlayShowsASignAndThenItsCause) {
    start_job();
    const auto draw = [&] {
        app().update(0);
        app().draw();
        context().stage.draw();
        return context().stage.picture();
    };
    const benday::Image before = draw();
    permissions(file, std::filesystem::perms::owner_read);
    context().profile.save.change([](Save& save) { ++save.section<bin_day::Career>().runs; });
    context().profile.save.flush();
    EXPECT_FALSE(draw().pixels == before.pixels);
    EXPECT_FALSE(app().alerts().is_showing()) << "no box comes between players and their game";
    press(SDL_SCANCODE_ESCAPE);
    settle();
    EXPECT_TRUE(app().alerts().is_showing());
}

TEST_F(AtHome, APartyNightOutlastsTheClosingOfTheGame) {
    launch();
    click("party-night");
    click("start");
    sit_out_round();
    const PartyNight left = context().party.value();

    launch();
    const PartyNight& found = context().party.value();
    EXPECT_EQ(found.totals(), left.totals());
    EXPECT_EQ(found.scores.at(0).counts, left.scores.at(0).counts);
    for (const std::string control : {"party-night", "carry on"}) {
        click(control);
    }
    go_on_with_party();
    run_until(Screen::ready);
    EXPECT_EQ(app().play()->settings.round.value().booking, choices_for(left).bookings.front());
}

TEST_F(AtHome, EachBrokenModIsNamedAndTheUsualValuesServe) {
    profile.write("tuning/bin-day.toml", "[truck]\nspeed = 'fast'\n");
    profile.write("tuning/shop.toml", "[[[");
    profile.write("tuning/dust_up.toml", "");
    profile.write("looks/comic.toml", "[ink]\nwidth = 99\n");
    profile.write("models/lorry.glb", "glTF");
    testing::internal::CaptureStderr();
    launch();
    const std::string warnings = testing::internal::GetCapturedStderr();
    for (const char* name :
         {"bin-day.toml:2", "shop.toml", "dust_up.toml", "comic.toml", "lorry.glb"}) {
        EXPECT_THAT(warnings, HasSubstr(name));
        settle();
        ASSERT_TRUE(app().alerts().is_showing());
        press(SDL_SCANCODE_SPACE);
    }
    EXPECT_FALSE(app().alerts().is_showing());
    EXPECT_EQ(job("bin-day").tuning_hash(),
              open_job("bin-day", {.data = project_folder() / "data"})->tuning_hash());

    open_workshop_at(make_tuning_page);
    settle();
    EXPECT_EQ(menu().focus(), "sheet");
    TuningSheet shop(context().profile.folders, "shop");
    EXPECT_EQ(shop.value("stacking_percent"), shop.usual_value("stacking_percent"));
    EXPECT_THAT(error_of([&] { shop.set("stacking_percent", "1"); }), HasSubstr("shop.toml:1"));
}

TEST_F(AtHome, TheSystemsLanguageHoldsUntilAnotherIsChosen) {
    system_languages = {"xx", "es_MX", "es", "C"};
    launch();
    EXPECT_EQ(context().profile.language(), "es");
    profile.write("settings.json", R"({"version": 1, "language": "en"})");
    launch();
    EXPECT_EQ(context().profile.language(), "en");
}

TEST_F(AtHome, AMistypedCodeIsRefusedAndCanBePutRight) {
    launch();
    const benday::Options level{
        .seed = "dustbin", .seats = 2, .difficulty = 3, .place = "town", .mode = "round"};
    const std::string code = share_code(level, job("bin-day").facts());
    for (const std::string control : {"bin-day", "single day", "seed"}) {
        click(control);
    }
    type_text(code + "s");
    click("done");
    click("answer 0");
    press(SDL_SCANCODE_BACKSPACE);
    type_text(" ");
    click("done");
    click("start");
    run_until(Screen::briefing);
    EXPECT_EQ(share_code(app().play()->options(), job("bin-day").facts()), code);
}

} // namespace
} // namespace oddjobs
