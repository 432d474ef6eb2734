#include "oddjobs/jobs/bin_day/editor/map_survey.hpp"
#include "oddjobs/jobs/bin_day/editor/own_maps.hpp"
#include "oddjobs/jobs/bin_day/level/level.hpp"
#include "oddjobs/jobs/bin_day/town/street_plan.hpp"
#include "oddjobs/module/job_list.hpp"
#include "support/command.hpp"

namespace oddjobs::bin_day {
namespace {

/// Streets in random strokes, of which the first starts at the depot.
StreetMap any_map() {
    StreetMap map{.style = static_cast<Place>(any_int(0, 1))};
    Tile at{any_int(0, widest_map - 1), any_int(0, widest_map - 1)};
    const Tile depot = at;
    for (int stroke = any_int(0, 12); stroke > 0; --stroke) {
        const Tile way = step(benday::all_headings.at(any_int(0, 3)));
        for (int length = any_int(1, 9); length > 0; --length) {
            at = glm::clamp(at + way, 0, widest_map - 1);
            map.set_road(at, true);
        }
    }
    map.set_road(depot, true);
    map.depot = depot;
    return map;
}

TEST(StreetMap, AnyMarksAndTwistReadBackAlsoFromACode) {
    for_all([] {
        StreetMap map = any_map();
        map.twist = any_int(0, 1) == 0 ? "" : "night";
        for (int marks = any_int(0, 9); marks > 0; --marks) {
            map.set_mark({any_int(0, widest_map - 1), any_int(0, widest_map - 1)},
                         static_cast<Mark>(any_int(0, 4)));
        }
        require(parse_map(format_map(map), "a.map") == map, format_map(map));
        require(map_of_code("Try this: " + code_of(map) + " and tell me") == map, code_of(map));
    });
}

TEST(StreetMap, MarksNeedFormatTwoSinceTheyCouldSpellAnOldTitle) {
    const StreetMap old = parse_map("FRB\nD####", "a.map");
    EXPECT_EQ(old.depot, Tile(0, 0));
    EXPECT_THAT(format_map(old), testing::StartsWith("format=1"));
    EXPECT_THAT(error_of([] { parse_map("D##B##", "a.map"); }), testing::HasSubstr("format=2"));
    EXPECT_THAT(error_of([] { parse_map("format=2\nD#F#f", "a.map"); }),
                testing::HasSubstr("second finish"));
    EXPECT_THAT(error_of([] { map_of_code(code_of({.twist = "frogs"})); }),
                testing::HasSubstr("twist"));
}

class MarkedMap : public Command {};

TEST_F(MarkedMap, ItsFinishWorkAndTwistAreThoseOfEverySeed) {
    scratch.write("a.map", "format=2\ntwist=night\nD#BBBHBRBBB##F####\n");
    const StreetMap map = read_map(scratch.folder() / "a.map");
    const Tuning tuning = load_tuning(std::array{project_folder() / "data/tuning/bin-day.toml"});
    for (const std::string seed : {"a", "b", "c"}) {
        const auto town = std::make_shared<const Town>(make_town(seed, map));
        const auto level = make_level(town, tuning, {.seed = seed, .seats = 4}, 0);
        ASSERT_NE(level, nullptr);
        EXPECT_EQ(level->router.goal(), Tile(13, 0) + outskirts);
        EXPECT_EQ(std::ranges::count(level->spots, Work::bin, &Spot::work), 21);
        EXPECT_EQ(std::ranges::count(level->spots, Work::fire, &Spot::work), 1);
        EXPECT_EQ(report("run bin-day --place a.map --record game.txt --seed " + seed)["outcome"],
                  "won");
        EXPECT_THAT(benday::read_text(scratch.folder() / "game.txt", benday::megabyte),
                    testing::HasSubstr("\ntwist=night"));
    }
    scratch.write("b.map", "format=2\nD##F##########\n");
    EXPECT_EQ(call("run bin-day --place b.map"), 1);
    EXPECT_THAT(err, testing::HasSubstr("its finish must be"));
}

TEST(StreetMap, AnyMapReadsBack) {
    for_all([] {
        StreetMap map = any_map();
        map.name = "Zoë's: #1 = best";
        require(parse_map(format_map(map), "a.map") == map, format_map(map));
    });
}

TEST(StreetMap, ItReadsAsPeopleSaveIt) {
    const StreetMap clean = parse_map("style=village\n.##\nD#.\n", "a.map");
    EXPECT_EQ(clean.depot, Tile(0, 1));
    for (const char* text :
         {"My town\r\n\r\nSTYLE : Village\r\n ##\r\nd#", "style=village;;\n;#;#\nD;#;\n",
          "style=village\r\t#\t#\r\"D\"\t#\r"}) {
        EXPECT_EQ(parse_map(text, "a.map"), clean) << text;
    }
    const auto error = [](const std::string& text) {
        return error_of([&] { parse_map(text, "a.map"); });
    };
    EXPECT_THAT(error("D##\n\n#x#"), HasSubstr("a.map:3: tile 2"));
    EXPECT_THAT(error("D#D"), HasSubstr("second depot"));
    EXPECT_THAT(error(std::string(25, '#')), HasSubstr("at most 24"));
    EXPECT_THAT(error("format=3"), HasSubstr("newer"));
}

TEST(StreetMap, AnyMapIsProvenOrSaysWhyNot) {
    const Folders folders{.data = project_folder() / "data"};
    const std::unique_ptr<benday::Job> job = open_job("bin-day", folders);
    const Tuning tuning = load_tuning(folders.layers("tuning/bin-day.toml"));
    benday::Canvas canvas(folders.data / "icons");
    const benday::Locale locale;
    int proven = 0;
    for_all([&] {
        const StreetMap map = any_map();
        MapSurvey survey(map, "0", tuning);
        benday::Scene scene;
        survey.show({.scene = scene, .canvas = canvas, .locale = locale},
                    survey.town.depot.value_or(Tile{}), {});
        require(scene.things.size() > 4, "scenery for any streets");
        for (const Tile tile : survey.reach.unreachable) {
            require(survey.track_to(tile).empty(), "no track to what is cut off");
        }
        benday::Options options = default_options(job->facts());
        options.place = benday::own_place;
        options.map = format_map(map);
        const std::string error = error_of([&] { job->make(options); });
        proven += error == "no error" ? 1 : 0;
        require(error == "no error" || error.starts_with("the map cannot be proven: "), error);
    });
    EXPECT_GT(proven, 10);
}

TEST_F(Command, AMapIsWonAtEveryDifficultyAndTravelsInItsRecording) {
    const std::string starter =
        benday::read_text(project_folder() / "data/maps/starter.map", benday::megabyte);
    for (int difficulty = 1; difficulty <= 6; ++difficulty) {
        scratch.write("mine.map", starter + (difficulty % 2 == 0 ? "style=village\n" : ""));
        const Json played = report(fmt::format(
            "run bin-day --place mine.map --difficulty {} --record game.txt", difficulty));
        EXPECT_EQ(played["outcome"], "won");
        std::filesystem::remove(scratch.folder() / "mine.map");
        EXPECT_EQ(report("replay game.txt"), played);
    }
}

TEST_F(Command, AMapThatCannotBeProvenSaysWhy) {
    const std::array<std::array<std::string, 2>, 4> cases{{{"############", "no depot"},
                                                           {"#D##########", "dead end"},
                                                           {"D###", "8 tiles"},
                                                           {"D##############", "second way"}}};
    for (const auto& [rows, cause] : cases) {
        scratch.write("mine.map", rows);
        expect_refusal(1, "run bin-day --place mine.map --difficulty 4", cause);
    }
    EXPECT_EQ(report("run bin-day --place mine.map --shot a.png --size 160x90")["outcome"], "won");
}

TEST(StreetMap, TitlesAndCommentsMayHaveColonsAndOutlastASave) {
    const StreetMap clean = parse_map("D##\n#.#\n", "a.map");
    for (const char* text :
         {"Level 1: the park\nD##\n#.#", "# Note: first try\nD##\n#.#",
          "=== Mine ===\nD##\n# the loop, at 10:30\n#.#\nTo do: more", "sep=;\nD;#;#\n#;;#"}) {
        EXPECT_EQ(parse_map(text, "a.map"), clean) << text;
    }
    for (const char* text : {"stile=village\nD##", "Stile: village\nD##", "..#x#..\nD##",
                             "#NAME?,#\nD,#", "D##\n#:#", "D##\n### south street"}) {
        EXPECT_THAT(error_of([&] { parse_map(text, "a.map"); }), HasSubstr("a.map:")) << text;
    }
    const Scratch scratch;
    const std::filesystem::path file = scratch.write("a.map", "Level 1: the park\nD#\n# By Zoë\n");
    write_map(file, clean);
    EXPECT_EQ(benday::read_text(file, benday::megabyte),
              "Level 1: the park\n# By Zoë\n" + format_map(clean));
}

TEST(StreetMap, TheShortestThatItsMessageNamesIsProvenWithAnySeed) {
    const std::unique_ptr<benday::Job> job =
        open_job("bin-day", {.data = project_folder() / "data"});
    for_all([&] {
        benday::Options options = default_options(job->facts());
        options.seed = any_text();
        options.difficulty = 1;
        options.place = benday::own_place;
        options.map = "D########";
        const std::string error = error_of([&] { job->make(options); });
        require(error.ends_with("the depot and 9 tiles in a row"), error);
        options.map += "#";
        require(error_of([&] { job->make(options); }) == "no error", "one more is enough");
    });
}

TEST_F(Command, NoWorkLiesOnAStreetThatCannotBeReached) {
    scratch.write("mine.map", "D######.#########\n......#.........\n####..##########.\n");
    for (const char* seed : {"a", "b", "c"}) {
        const Json level = report(fmt::format("inspect bin-day --place mine.map --seed {}", seed));
        ASSERT_FALSE(level["work"].empty());
        for (const Json& work : level["work"]) {
            const auto tile = [&](int axis) {
                return static_cast<int>(work["at"][axis].get<float>() / tile_size) - outskirts;
            };
            EXPECT_FALSE((tile(1) == 0 && tile(0) > 7) || (tile(1) == 2 && tile(0) < 5)) << work;
        }
    }
}

} // namespace
} // namespace oddjobs::bin_day
