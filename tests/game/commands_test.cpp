#include "benday/core/files.hpp"
#include "benday/core/text.hpp"
#include "benday/platform/folders.hpp"
#include "oddjobs/screens/gallery.hpp"
#include "support/command.hpp"

#include <fmt/core.h>

#include <map>

namespace oddjobs {
namespace {

TEST_F(Command, ARunItsRecordingAndItsCodeAllEndAlike) {
    const Json played =
        report("run bin-day --seed ' \"Zoë\" #1' --seats 2 --difficulty 4 --record game.txt");
    EXPECT_EQ(played["outcome"], "won");
    EXPECT_EQ(played["seed"], " \"Zoë\" #1");
    EXPECT_EQ(report("replay game.txt"), played);
    EXPECT_EQ(err, "");
    EXPECT_EQ(report(fmt::format("run bin-day --code '{}'", played["code"].get<std::string>())),
              played);
}

TEST_F(Command, APartyIsRepeatableAndItsTotalsAddUp) {
    const std::string line = "party --seed x --rounds 4 --without wobble-league,Sundae-Drive";
    const Json night = report(line);
    EXPECT_EQ(report(line), night);
    std::array<int, 4> totals{};
    for (const Json& award : night["awards"]) {
        totals.at(award["seat"].get<int>() - 1) += 2;
    }
    for (const Json& round : night["rounds"]) {
        EXPECT_THAT(round["job"].get<std::string>(),
                    testing::AnyOf("bin-day", "bag-drop", "dust-up"));
        for (std::size_t seat = 0; seat < totals.size(); ++seat) {
            totals.at(seat) += round["points"][seat].get<int>();
        }
    }
    EXPECT_EQ(night["rounds"].back()["totals"], Json(totals));
    EXPECT_EQ(night["winner"], std::ranges::max_element(totals) - totals.begin() + 1);
    EXPECT_EQ(call("party --without bin-day,sundae-drive,bag-drop,dust-up,wobble-league"), 2);
    EXPECT_EQ(call("party --rounds 0"), 2);
}

TEST_F(Command, WatchingShowsARecordingAndNamesOneThatIsDamaged) {
    report("run dust-up --ticks 300 --record game.txt");
    EXPECT_EQ(call("watch game.txt --shot shot.png --size 320x180"), 0) << err;
    EXPECT_GT(std::filesystem::file_size(scratch.folder() / "shot.png"), 20'000U);
    scratch.write("torn.txt", "nonsense");
    EXPECT_EQ(call("watch torn.txt --shot other.png"), 1);
    EXPECT_THAT(err, testing::HasSubstr("torn.txt"));
}

TEST_F(Command, TheVersionNamesItsCommit) {
    EXPECT_EQ(call("--version"), 0);
    EXPECT_THAT(out, testing::ContainsRegex("^oddjobs [0-9.]+ .commit ([0-9a-f]{12}|unknown)"));
}

TEST_F(Command, IdlingLosesAndTicksStopEarly) {
    EXPECT_EQ(report("run bin-day --idle")["outcome"], "lost");
    const Json stopped = report("run bin-day --ticks 50 --shot shot.png --size 320x180");
    EXPECT_EQ(stopped["outcome"], "running");
    EXPECT_EQ(stopped["ticks"], 50);
    EXPECT_EQ(stopped["hash"], report("run bin-day --ticks 50")["hash"])
        << "looking changes nothing";
    EXPECT_GT(std::filesystem::file_size(scratch.folder() / "shot.png"), 20'000U);
}

TEST_F(Command, ARecordingFromOtherRulesOrTuningPlaysWithAWarning) {
    scratch.write("old.txt", "format=1\njob=bin-day\nrules=0\ntuning=00\n");
    EXPECT_EQ(report("replay old.txt --ticks 5")["ticks"], 5);
    EXPECT_THAT(err, HasSubstr("under rules 0"));
    EXPECT_THAT(err, HasSubstr("other tuning"));
}

TEST_F(Command, InspectAndBenchReport) {
    const Json level = report("inspect bin-day --difficulty 1");
    EXPECT_EQ(level["route"], level["viable_route"]);
    EXPECT_GT(level["track"].size(), 500U);

    const Json timed = report("bench bin-day --frames 3 --size 320x180");
    EXPECT_GE(timed["frame_ms"]["p99"], timed["frame_ms"]["median"]);
    EXPECT_GT(timed["triangles"], timed["draws"]);
}

TEST_F(Command, APuzzleIsMadeSolvedPlayedAndReplayedWithoutItsFile) {
    const Json made = report("puzzle make --seed '=1+1' --difficulty 4 -o made.csv");
    EXPECT_EQ(report("puzzle solve made.csv"), made);
    EXPECT_EQ(made["settings"], 400);
    EXPECT_EQ(made["solution"].size(), 4U);
    const std::string code = report("puzzle share made.csv")["code"];
    report("puzzle unpack '" + code + "' -o copy.csv");
    EXPECT_EQ(report("puzzle solve copy.csv"), made);
    expect_refusal(1, "puzzle unpack '" + code.substr(0, 30) + "' -o short.csv", "cut short");
    const Json played = report("run bag-drop --place made.csv --record game.txt");
    EXPECT_EQ(played["outcome"], "won");
    std::filesystem::remove(scratch.folder() / "made.csv");
    EXPECT_EQ(report("replay game.txt"), played);
}

TEST_F(Command, AnUnsolvablePuzzleIsReportedAndABadSheetRefused) {
    scratch.write("stuck.csv", "bags: B\nin >,out R");
    EXPECT_EQ(report("puzzle solve stuck.csv")["solution"], nullptr);
    expect_refusal(1, "puzzle share stuck.csv", "no solution");
    const Json played = report("run bag-drop --place stuck.csv");
    EXPECT_EQ(played["outcome"], "lost");
    EXPECT_EQ(played["stats"]["failure"]["cell"], "B2");

    scratch.write("bad.csv", "bags: B\nin >,flop");
    for (const std::string command : {"puzzle solve", "run bag-drop --place", "edit puzzle"}) {
        expect_refusal(1, command + " bad.csv", "bad.csv: cell B2");
    }
    expect_refusal(1, "run bag-drop --place absent.csv", "absent.csv: cannot be read");
    expect_refusal(2, "run bag-drop --place frist-day", "first-day");
    expect_refusal(2, "puzzle make --difficulty 7 -o made.csv", "--difficulty");
}

TEST_F(Command, WrongUsageNamesTheOption) {
    expect_refusal(2, "run bin-day --difficulty 9",
                   "--difficulty must be a whole number from 1 to 6");
    expect_refusal(2, "run bin-day --seats two", "--seats");
    expect_refusal(2, "run bin-day --place moon", "--place must be town");
    expect_refusal(2, "run bin-day --size 100", "--size");
    expect_refusal(2, "run bin-day --quality ultra", "--quality");
    expect_refusal(2, "run bin-day --bots fair,sharp", "--bots");
    expect_refusal(2, "run bin-day --code nonsense", "--code");
    expect_refusal(2, "run bin-day --ticks -1", "--ticks");
    expect_refusal(2, "run bin-day --wheels 3", "--wheels");
    expect_refusal(2, "inspect bin-day --size 0x0", "--size");
    expect_refusal(2, "run bin-day --shot a.jpg", "PNG");
    expect_refusal(2, "ply bin-day", "is not a command; there are play, run");
    expect_refusal(2, "run golf", "bin-day");
    expect_refusal(2, "gallery sparkle --shot a.png", "halftone");
}

TEST_F(Command, FailuresNameTheFile) {
    expect_refusal(1, "replay absent.txt", "absent.txt");
    expect_refusal(1, "run bin-day --record no/such.txt", "no/such.txt");
    expect_refusal(1, "run bin-day --lang xx", "xx.locale");
    scratch.write("tuning/bin-day.toml", "[truck]\nspeed = 99");
    expect_refusal(1, "run bin-day", "bin-day.toml:2: truck.speed");
}

TEST_F(Command, TheSaveIsShownAndSetThroughTheGamesOwnChecks) {
    EXPECT_EQ(report("save show")["money"], 0);
    EXPECT_EQ(report("save set money 98")["money"], 98);
    report("save set bin_day.run {}");
    report("save set bin_day.run.gear.p2 'Skates, skates'");
    EXPECT_EQ(report("save show")["bin_day"]["run"]["gear"]["p2"], Json({"skates", "skates"}));
    EXPECT_EQ(report("save set bin_day.run.cash 700")["bin_day"]["run"]["cash"], 700);
    report(R"(save set bin_day.run.contract '{"twists": ["gale"], "catch": "no_shop"}')");
    EXPECT_EQ(report("save show")["bin_day"]["run"]["contract"]["catch"], "no_shop");

    expect_refusal(2, "save set bin_day.run.twists_dealt hail", "bin_day.run.twists_dealt");
    expect_refusal(2, "save set money lots", "money must be a whole number");
    expect_refusal(2, "save set bin_day.run.gear.truck skates", "bin_day.run.gear.truck");
    expect_refusal(2, "save set hats 3", "hats");
    expect_refusal(2, "save set version 2", "version");

    scratch.write("save.json", "{\"vers");
    EXPECT_EQ(report("save show")["money"], 98);
    EXPECT_THAT(err, HasSubstr("Its backup is used"));
    scratch.write("save.json", R"({"version": 2})");
    expect_refusal(1, "save set money 1", "newer");
}

TEST_F(Command, LocalesAreListedWithWhatTheyLack) {
    scratch.write("locales/eo.locale", "PAUSED=Paŭzo");
    const Json found = report("locales")["locales"];
    EXPECT_EQ(found["eo"]["keys"], 1);
    EXPECT_EQ(found["eo"]["missing"].size() + 1, found["en"]["keys"]);
    EXPECT_TRUE(found["ja"]["missing"].empty());
}

TEST_F(Command, BadGearInARecordingNamesItsLine) {
    scratch.write("gear.txt", "format=1\njob=bin-day\ngear2=mallet mallet\n");
    expect_refusal(1, "replay gear.txt", "gear.txt:3: gear2");
}

TEST_F(Command, SaysWhenThereIsNoDisplayOrNoOpenGl) {
    expect_refusal(1, "play bin-day", "no display");
    expect_refusal(1, "run bin-day --shot a.png", "OpenGL 3.3",
                   "LIBGL_ALWAYS_SOFTWARE=1 MESA_GL_VERSION_OVERRIDE=2.1 "
                   "MESA_GLES_VERSION_OVERRIDE=2.0");
}

TEST_F(Command, BenchReportsTheTimeOfEachPass) {
    const Json passes = report("bench bin-day --size 160x90 --frames 2")["pass_ms"];
    for (const char* pass : {"tick", "view", "shadows", "solids", "ink", "ground", "sprites"}) {
        EXPECT_GT(passes.value(pass, 0.0), 0) << pass;
    }
}

TEST(Gallery, EachEffectVisiblyChangesItsPicture) {
    const Scratch profile;
    const Folders folders{project_folder() / "data", profile.folder(), shared_cache()};
    const benday::Locale locale = load_locale(folders, "en");
    Stage stage(folders, locale, {.size = {480, 270}, .quality = benday::Quality::medium});
    for (int effect = 0; effect < std::ssize(effect_names()); ++effect) {
        const auto [on, off] = show_effect(stage, folders, effect);
        std::size_t changed = 0;
        for (std::size_t index = 0; index < on.pixels.size(); ++index) {
            const benday::Colour one = on.pixels[index];
            const benday::Colour other = off.pixels[index];
            const int most =
                std::max({std::abs(one.red - other.red), std::abs(one.green - other.green),
                          std::abs(one.blue - other.blue)});
            changed += most > 3 ? 1 : 0;
        }
        EXPECT_GT(changed, on.pixels.size() / 400) << effect_names()[effect];
    }
}

TEST_F(Command, ARecordingEndsWhereItWasStoppedUnlessToldOtherwise) {
    const Json played = report("run bin-day --ticks 600 --record game.txt");
    EXPECT_EQ(report("replay game.txt"), played);
    EXPECT_EQ(report("replay game.txt --ticks 700")["ticks"], 700);
    report("run bin-day --ticks 0 --record game.txt");
    EXPECT_EQ(report("replay game.txt")["ticks"], 0);
    scratch.write("game.txt", bytes_of("game.txt") + "5 1 0 0 use\n");
    report("replay game.txt");
    EXPECT_THAT(err, HasSubstr("has inputs after its ticks=0"));
}

TEST_F(Command, ACodeIsProvenAndSaysIfItIsFromOtherRules) {
    EXPECT_EQ(report("run bin-day --ticks 1 --code S4D2AO-0")["hash"],
              report("run bin-day --ticks 1")["hash"]);
    report("run bin-day --ticks 1 --code S4D2A0-0");
    EXPECT_THAT(err, HasSubstr("under rules 1"));
    report("run bin-day --ticks 1 --seed S4D2A0-0");
    EXPECT_THAT(err, HasSubstr("give it to --code"));

    const std::string code = report("run dust-up --ticks 1")["code"];
    expect_refusal(2, "run wobble-league --code " + code, "is not one for wobble-league");
    expect_refusal(1, "run dust-up --code S2D2A99-0", "cannot win");
    scratch.write("tuning/bin-day.toml", "[crew]\nrun_speed = 1\ncarry_speed = 1\n");
    expect_refusal(1, "run bin-day --code S1D6A0-0", "cannot win");
}

TEST_F(Command, OutputsSpareInputsAndWhatPeopleHaveMade) {
    const std::string sheet = "bags: B\nin >,out B\n";
    for (const std::string name : {"mine.csv", "mine.glb", "mine"}) {
        scratch.write(name, sheet);
    }
    std::filesystem::create_symlink("mine", scratch.folder() / "link");
    expect_refusal(1, "run bag-drop --place mine.csv --record ./mine.csv", "mine.csv");
    expect_refusal(1, "run bag-drop --place ./mine --shot link", "reads it");
    expect_refusal(1, "play bin-day --record mine.csv", "is no recording");
    expect_refusal(1, "puzzle make -o mine.csv", "--force");
    expect_refusal(1, "export gnome -o mine.glb", "--force");
    expect_refusal(2, "run bin-day --record both --shot both", "both name");
    for (const std::string name : {"mine.csv", "mine.glb", "mine"}) {
        EXPECT_EQ(bytes_of(name), sheet);
    }
    report("export gnome -o mine.glb --force");
    EXPECT_NE(bytes_of("mine.glb"), sheet);
    report("run bin-day --ticks 1 --record game");
    expect_refusal(1, "replay game --shot game", "reads it");
}

TEST_F(Command, EachExampleOfTheSavesPageWorksOnANewProfile) {
    const std::string page =
        benday::read_text(project_folder() / "docs/playing/saves.md", benday::megabyte);
    for (const benday::Line& line : benday::content_lines(page)) {
        if (line.text.starts_with("oddjobs ")) {
            report(std::string(line.text.substr(line.text.find(' '))));
        }
    }
    EXPECT_EQ(report("save show")["bin_day"]["run"]["gear"]["p1"].size(), 2U);
}

TEST_F(Command, MisnamedFilesEmptyTextsAndMissingFontsAreReported) {
    scratch.write("tuning/bin_day.toml", "");
    scratch.write("locales/nl.locale.txt", "");
    report("run bin-day --ticks 1");
    EXPECT_THAT(err,
                testing::AllOf(HasSubstr("bin_day.toml is not read"), HasSubstr("nl.locale.txt")));

    scratch.write("locales/th.locale", "PAUSED=\u0e7f\nMENU_QUIT=\n");
    const Json thai = report("locales")["locales"]["th"];
    EXPECT_THAT(thai["missing"], testing::Contains("MENU_QUIT"));
    EXPECT_EQ(thai["no_font"]["packages"], "fonts-noto-core");
}

TEST_F(Command, JobsListsWhatEachJobTakes) {
    const Json jobs = report("jobs")["jobs"];
    EXPECT_EQ(jobs.size(), 5U);
    EXPECT_EQ(jobs["bin-day"]["places"], Json::parse(R"(["town", "village"])"));
    EXPECT_EQ(
        jobs["wobble-league"]["twists"],
        Json::parse(R"(["gale", "two-balls", "low-gravity", "giant-heads", "ice", "quake"])"));
    expect_refusal(2, "run bag-drop --twist gale",
                   "--twist must be none, since bag-drop has no twists");
    expect_refusal(2, "run wobble-league --twist hail", "ice, quake or none, not 'hail'");
}

TEST_F(Command, InputsPlayTheSeatsThatTheyNameAndBotsTheRest) {
    scratch.write("inputs.txt", "\xef\xbb\xbf# Run right\r\n\r\n0 2 100 0 USE\r\n40 2 0 0\r\n");
    const Json played = report("run dust-up --inputs inputs.txt --ticks 200 --record game.txt");
    const std::string recorded = bytes_of("game.txt");
    EXPECT_THAT(recorded, HasSubstr("\n0 2 100 0 use\n"));
    EXPECT_THAT(recorded, testing::ContainsRegex("\n[0-9]+ 1 -?[1-9]")) << "a bot plays seat 1";
    EXPECT_THAT(recorded.substr(recorded.find("\n40 2 0 0\n") + 9),
                testing::Not(testing::ContainsRegex("\n[0-9]+ 2 ")));
    EXPECT_EQ(report("run dust-up --inputs game.txt --ticks 200"), played)
        << "a whole recording will do";

    scratch.write("third.txt", "0 1 0 0\n5 3 0 0\n");
    expect_refusal(1, "run dust-up --inputs third.txt", "third.txt:2: the seat must be");
    expect_refusal(1, "run dust-up --inputs game.txt --record game.txt", "game.txt");
    expect_refusal(1, "run bin-day --inputs game.txt", "is a recording of dust-up with 2 seats");
    for (const auto& [line, cause] : std::map<std::string, std::string>{
             {"0 1 100 0 # right", "a comment needs a line of its own"},
             {"9 1 ! session wistle", "session takes one word"},
             {"tick=0 seat=1", "'tick=0 seat=1' is no input"}}) {
        scratch.write("typo.txt", line);
        expect_refusal(1, "run dust-up --inputs typo.txt", "typo.txt:1: " + cause);
    }
}

TEST_F(Command, CheckingRollbacksChangesNothingButAddsTheirCount) {
    const std::string words = "run wobble-league --mode soccer --twist gale --ticks 600";
    Json checked = report(words + " --check-rollback");
    EXPECT_GE(checked["rollbacks"], 10);
    checked.erase("rollbacks");
    EXPECT_EQ(checked, report(words));
}

} // namespace
} // namespace oddjobs
