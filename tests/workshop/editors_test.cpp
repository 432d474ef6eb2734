#include "benday/core/files.hpp"
#include "benday/platform/clipboard.hpp"
#include "game/at_home.hpp"
#include "oddjobs/book/workshop/tuning_sheet.hpp"
#include "oddjobs/jobs/bin_day/editor/own_maps.hpp"
#include "oddjobs/jobs/bin_day/town/street_map.hpp"

namespace oddjobs {
namespace {

using benday::vec2;
using bin_day::Tile;

class InTheWorkshop : public AtHome {
public:
    void open(const std::string& editor, const std::string& language = "en") {
        launch({640, 360}, language);
        switch_on_tools();
        open_extra("workshop");
        click(editor);
        settle();
    }

    vec2 pixel_of(Tile tile) const {
        const Rect board = menu().pixels_of("board").value_or(Rect{});
        return board.corner + (vec2{tile} + 0.5f) * board.size / float{bin_day::widest_map};
    }

    void drag(Tile from, Tile to) const {
        press_mouse(pixel_of(from), true);
        point_at(pixel_of(to));
        press_mouse(pixel_of(to), false);
        frames();
    }

    bin_day::StreetMap saved_map() const {
        tap_with_control('s');
        frames();
        return bin_day::read_map(profile.folder() / "maps/town.map");
    }

    std::string own_file(const std::string& name) const {
        return benday::read_text(profile.folder() / name, benday::megabyte);
    }
};

TEST_F(InTheWorkshop, StreetsArePaintedUndoneSavedAndPlayed) {
    open("roads");
    const bin_day::StreetMap first = saved_map();
    drag({9, 14}, {6, 17});
    const bin_day::RoadGrid roads = saved_map().roads();
    EXPECT_EQ(roads.road_tiles().size(), first.roads().road_tiles().size() + 6);
    EXPECT_EQ(roads.shape({6, 17}), benday::RoadShape::dead_end);
    tap_with_control('z');
    EXPECT_EQ(saved_map(), first);

    for (int tries = 0; tries < 200 && screen() == Screen::closed; ++tries) {
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
        click("play");
    }
    run_until(Screen::briefing);
    EXPECT_EQ(app().play()->game().options().map, format_map(first));
    press(SDL_SCANCODE_ESCAPE);
    click("MENU_QUIT");
    frames();
    EXPECT_TRUE(menu().pixels_of("board").has_value());
}

TEST_F(InTheWorkshop, AMapTravelsAsACodeAndCanBeDeleted) {
    open("roads");
    click("skip");
    click("twist", 0.95f);
    drag({9, 14}, {9, 14});
    const bin_day::StreetMap map = saved_map();
    EXPECT_THAT(map.marks, testing::ElementsAre(bin_day::MarkedTile{{9, 14}, bin_day::Mark::skip}));
    EXPECT_NE(map.twist, "");
    click("back");

    click("delete town.map");
    click("answer 1");
    ASSERT_TRUE(exists(profile.folder() / "maps/town.map"));
    click("delete town.map");
    click("answer 0");
    EXPECT_FALSE(exists(profile.folder() / "maps/town.map"));

    benday::copy_text(code_of(map));
    for (const std::string control : {"paste code", "paste", "done"}) {
        click(control);
    }
    EXPECT_EQ(bin_day::read_map(profile.folder() / "maps/town.map"), map);
}

TEST_F(InTheWorkshop, TheRoadBuilderOffersTheVillageOnlyOnceItIsFound) {
    open("roads");
    click("style", 0.9f);
    EXPECT_EQ(saved_map().style, bin_day::Place::town);
    context().profile.save.change(
        [](Save& save) { save.section<bin_day::Career>().has_village = true; });
    click("style", 0.9f);
    EXPECT_EQ(saved_map().style, bin_day::Place::village);
}

TEST_F(InTheWorkshop, KeysAloneMoveTheDepotAndUnsavedWorkIsNotLost) {
    open("roads");
    for (const SDL_Scancode key :
         {SDL_SCANCODE_SPACE, SDL_SCANCODE_A, SDL_SCANCODE_Q, SDL_SCANCODE_ESCAPE}) {
        press(key);
    }
    SDL_Event quit{.type = SDL_QUIT};
    SDL_PushEvent(&quit);
    settle();
    ASSERT_FALSE(app().is_over());
    press(SDL_SCANCODE_SPACE);
    EXPECT_TRUE(app().is_over());
    EXPECT_EQ(bin_day::read_map(profile.folder() / "maps/town.map").depot, Tile(3, 11));
}

TEST_F(InTheWorkshop, TheSaveEditorGivesPowerUpsByName) {
    open("save_editor");
    click("piggy_bank", 0.95f);
    click("piggy_bank", 0.95f);
    click("section", 0.95f);
    click("skates", 0.6f);
    launch();
    const bin_day::Extras extras =
        save().section<bin_day::Career>().run.value_or(bin_day::Run{}).extras;
    EXPECT_EQ(extras.truck.count(bin_day::PowerUp::piggy_bank), 2);
    EXPECT_EQ(extras.crew[0].count(bin_day::PowerUp::skates), 3);
}

TEST_F(InTheWorkshop, TuningHoldsAtOnceAndKeepsThePlayersComments) {
    profile.write("tuning/bin-day.toml", "# Mine.\n[crew]\nhealth = 4\n");
    open("tuning");
    const std::uint64_t before = job("bin-day").tuning_hash();
    click("truck.speed", 0.95f);
    EXPECT_EQ(own_file("tuning/bin-day.toml"),
              "# Mine.\n[crew]\nhealth = 4\n\n[truck]\nspeed = 2.1\n");
    EXPECT_NE(job("bin-day").tuning_hash(), before);
    click("truck.speed/reset");
    EXPECT_EQ(job("bin-day").tuning_hash(), before);
}

TEST_F(InTheWorkshop, KeysResetTheRowInFocusAndNoOther) {
    profile.write("tuning/bin-day.toml",
                  "[truck]\nspeed = 3\nacceleration = 3\nhalt_seconds = 3\n");
    open("tuning");
    click("truck.acceleration", 0.95f);
    press(SDL_SCANCODE_Q);
    EXPECT_EQ(own_file("tuning/bin-day.toml"), "[truck]\nspeed = 3\nhalt_seconds = 3\n");
}

TEST_F(InTheWorkshop, EveryValueOfEverySheetStepsOrIsRefusedWhole) {
    for (const std::string_view name : tuning_sheet_names()) {
        TuningSheet sheet({project_folder() / "data", profile.folder()}, name);
        for (const std::string& section : sheet.sections()) {
            const std::string key = sheet.keys_in(section).front();
            const std::string usual = sheet.value(key);
            EXPECT_THAT(error_of([&] { sheet.set(key, "99999999999"); }), HasSubstr(key));
            EXPECT_EQ(sheet.value(key), usual);
            if (const std::optional<std::string> next = sheet.stepped(key, 1)) {
                const bool is_taken = error_of([&] { sheet.set(key, *next); }) == "no error";
                EXPECT_EQ(sheet.value(key) != usual, is_taken) << key;
                sheet.set(key, usual);
            }
        }
        EXPECT_THAT(own_file(sheet.file()), testing::Not(HasSubstr("=")));
    }
}

TEST_F(InTheWorkshop, APlayersLookLiesOverTheGames) {
    profile.write("looks/comic.toml", "print.whiteout = 1\n");
    launch();
    play_alone(job("bin-day"), {.options = default_options(job("bin-day").facts())});
    run_until(Screen::briefing);
    context().stage.draw();
    EXPECT_EQ(context().stage.picture().at(320, 20), benday::rgb(0xffffff));
}

TEST_F(InTheWorkshop, NoTextOverflowsInAnyLanguage) {
    for (const char* language : {"en", "de", "es", "ja"}) {
        open("roads", language);
        press(SDL_SCANCODE_SPACE);
        press(SDL_SCANCODE_E);
        press(SDL_SCANCODE_ESCAPE);
        press(SDL_SCANCODE_Q);
        for (const char* editor : {"save_editor", "tuning"}) {
            open(editor, language);
            for (int section = 0; section < 12; ++section) {
                press(SDL_SCANCODE_D);
            }
        }
        EXPECT_TRUE(menu().pixels_of("section").has_value());
    }
}

} // namespace
} // namespace oddjobs
