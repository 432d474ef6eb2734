#include "benday/core/files.hpp"
#include "game/at_home.hpp"
#include "oddjobs/art/wardrobe.hpp"
#include "oddjobs/book/cover_screen.hpp"
#include "oddjobs/book/party/party_rounds.hpp"
#include "oddjobs/book/party/results_page.hpp"
#include "oddjobs/jobs/bin_day/pages/comic/comic_page.hpp"
#include "oddjobs/jobs/bin_day/pages/comic/lettering.hpp"
#include "oddjobs/jobs/bin_day/pages/pages.hpp"
#include "oddjobs/screens/cards.hpp"
#include "oddjobs/screens/gallery.hpp"
#include "oddjobs/screens/story/comic.hpp"

#include <fstream>
#include <regex>
#include <set>

namespace oddjobs {
namespace {

/// The names of the values that a text takes, those of the texts that it stands for included.
std::set<std::string> values_in(const benday::Locale& locale, const std::string& key) {
    std::set<std::string> names;
    const std::string text = locale.text(key);
    for (std::size_t open = text.find('['); open != std::string::npos;
         open = text.find('[', open + 1)) {
        names.insert(text.substr(open + 1, text.find_first_of("|]", open) - open - 1));
    }
    return names;
}

class InEachLanguage : public AtHome, public testing::WithParamInterface<std::string> {
public:
    /// Puts each control of a list in focus, so that its note shows.
    void walk_down(int rows) const {
        settle();
        for (int row = 0; row < rows; ++row) {
            press(SDL_SCANCODE_S);
        }
    }

    void go_back() const {
        settle();
        press(SDL_SCANCODE_ESCAPE);
    }

    Languages languages{{project_folder() / "data", profile.folder()}};
    const benday::Locale& english = languages.all().at("en").own;
    const benday::Locale& own = languages.all().at(GetParam()).own;
};

TEST_P(InEachLanguage, TheKeysAndValuesAreThoseOfEnglish) {
    EXPECT_EQ(own.texts().size(), english.texts().size());
    for (const auto& [key, text] : english.texts()) {
        ASSERT_TRUE(own.has(key)) << key;
        EXPECT_EQ(values_in(own, key), values_in(english, key)) << key;
        EXPECT_THAT(own.text(key), testing::Not(HasSubstr("{"))) << key;
    }
}

TEST_P(InEachLanguage, EveryTextHasItsGlyphs) {
    benday::Canvas canvas(project_folder() / "data/icons");
    benday::Scene scene{.size = {320, 180}};
    canvas.begin(scene);
    for (const auto& entry : own.texts()) {
        canvas.text(entry.second, {}, benday::Align::left, {.room = 1000, .lines = 9});
    }
    EXPECT_THAT(canvas.misprints(), testing::IsEmpty());
}

/// `frames` fails on any text that overflows.
TEST_P(InEachLanguage, NoTextOverflowsInTheBook) {
    profile.write("save.json",
                  benday::read_text(project_folder() / "tests/game/save-1.json", benday::megabyte));
    launch({480, 360}, GetParam());
    for (const char key : std::string_view("asdsdsassddd")) {
        press(SDL_GetScancodeFromKey(key));
    }
    click("BOOK_EXTRAS");
    for (const std::string page : {"credits", "gallery", "lessons", "replays", "workshop"}) {
        click(page);
        walk_down(static_cast<int>(effect_names().size()));
        press(SDL_SCANCODE_D);
        walk_down(3);
        go_back();
    }
    click("gallery");
    click("sheet", 0.9f);
    walk_down(9);
    go_back();
    go_back();
    click("MENU_OPTIONS");
    for (const std::string option :
         {"OPTION_QUALITY", "OPTION_DOT_SIZE", "OPTION_SEASON", "OPTION_TEXT_SIZE"}) {
        click(option, 0.9f);
        for (int step = 0; step < 2; ++step) {
            press(SDL_SCANCODE_D);
        }
    }
    walk_down(10);
    click("OPTION_TOOLS", 0.9f);
    walk_down(10);
    click("controls");
    go_back();
    go_back();

    click("BOOK_CREW");
    for (std::size_t step = 0; step < 2 * art::skin_names.size(); ++step) {
        press(step % 2 == 0 ? SDL_SCANCODE_SPACE : SDL_SCANCODE_X);
        press(SDL_SCANCODE_Z);
        press(SDL_SCANCODE_X);
    }
    for (const std::string control :
         {"name 1", "ASSIST_SPEED", "ASSIST_TIME", "ASSIST_HOLD", "controls", "back", "who",
          "new name", "key w", "key w", "done"}) {
        click(control);
    }
    for (const std::string control : {"who", "forget", "answer 1", "back", "back"}) {
        click(control);
    }
    go_back();
    for (const std::string control :
         {"bin-day", "single day", "seed", "back", "back", "new run", "answer 1", "continue"}) {
        click(control);
    }
    click("next day");
    settle();
    EXPECT_EQ(menu().focus(), "contract 1");
}

TEST_P(InEachLanguage, NoTextOverflowsBinDaysLobbyOrItsComics) {
    launch({480, 360}, GetParam());
    click("bin-day");
    for (const SDL_Scancode key : {SDL_SCANCODE_S, SDL_SCANCODE_D, SDL_SCANCODE_S}) {
        settle();
        press(key);
    }
    for (std::size_t beat = 1; beat < bin_day::story_beat_names.size(); ++beat) {
        main_book(context())->turn_to(bin_day::comic_page(static_cast<bin_day::StoryBeat>(beat),
                                                          {.kind = bin_day::RunKind::daily}, {}));
        settle();
        frames(30);
        EXPECT_EQ(menu().focus(), bin_day::story_beat_names.at(beat));
    }
}

TEST_P(InEachLanguage, NoTextOverflowsAWareOrAContract) {
    constexpr int runs = 3;
    launch({480, 360}, GetParam());
    for (int day = 0; day < runs * 2 * bin_day::days_in_a_place; ++day) {
        bin_day::Run run{.seed = std::to_string(day),
                         .days_done = std::max(day % (2 * bin_day::days_in_a_place), 1),
                         .second_chances = 1};
        run.extras.truck.add(bin_day::PowerUp::anchor);
        run.extras.crew[0].add(bin_day::PowerUp::helmet);
        context().profile.save.change([run](Save& save) {
            save.section<bin_day::Career>() = {.days_done = 99, .has_village = true, .run = run};
        });
        for (const auto& page : {bin_day::shop_page, bin_day::contracts_page}) {
            main_book(context())->close_to(1);
            main_book(context())->turn_to(page(run.kind));
            main_book(context())->move_focus("");
            app().draw();
            EXPECT_THAT(context().stage.canvas().misprints(), testing::IsEmpty());
        }
    }
}

TEST_P(InEachLanguage, NoLineOfTheShopkeepersOverflowsItsBalloon) {
    benday::Canvas canvas(project_folder() / "data/icons");
    benday::Scene scene{.size = {480, 360}};
    canvas.begin(scene);
    for (const auto& [key, text] : own.texts()) {
        if (key.starts_with("KEEPER_")) {
            bin_day::draw_balloon(canvas, {{}, {500, 370}}, {300, 200}, text, 1);
        }
    }
    EXPECT_FALSE(scene.sprites.empty());
    EXPECT_THAT(canvas.misprints(), testing::IsEmpty());
}

TEST_P(InEachLanguage, NoTextOverflowsSundaeDrivesPages) {
    launch({480, 360}, GetParam());
    for (const std::string control :
         {"sundae-drive", "city", "back", "lessons", "depots", "orders", "pitches", "market",
          "roof", "serving", "back", "parlour", "freezer", "jingle", "megaphone", "turbo", "cannon",
          "matcha"}) {
        click(control);
    }
    for (std::size_t step = 0; step < sundae_drive::livery_names.size(); ++step) {
        click("livery", 0.9f);
    }
    for (const std::string control : {"vanilla", "name", "back", "back", "drive"}) {
        click(control);
    }
    run_until(Screen::briefing);
    settle();
    press(SDL_SCANCODE_ESCAPE);
    settle();
    EXPECT_TRUE(menu().pixels_of("PARLOUR_TITLE").has_value());
}

TEST_P(InEachLanguage, NoTextOverflowsBagDropsPagesOrItsEditor) {
    launch({480, 360}, GetParam());
    for (const std::string control :
         {"bag-drop", "seed",     "back",          "lessons", "flips",    "counts", "teleports",
          "building", "scanners", "delays",        "plates",  "boarding", "snags",  "merges",
          "rush",     "back",     "levels",        "back",    "editor",   "floor",  "feeder",
          "flight",   "switch",   "flip",          "count",   "beam",     "pad",    "rotate",
          "scan",     "tag",      "cross",         "aim",     "dock",     "delay",  "plate",
          "wired",    "order",    "second_feeder", "open",    "belt",     "add G",  "EDITOR_LEAVE",
          "answer 1", "rush"}) {
        click(control);
    }
    run_until(Screen::briefing);
    settle();
    press(SDL_SCANCODE_SPACE);
    press(SDL_SCANCODE_SPACE);
    run_until(Screen::summary);
    frames(200);
    EXPECT_TRUE(menu().pixels_of("MENU_RETRY").has_value());
}

TEST_P(InEachLanguage, NoTextOverflowsDustUpsPagesOrAMatch) {
    profile.write("tuning/dust-up.toml", "[round]\nmeter = 6");
    launch({480, 360}, GetParam());
    for (const std::string control :
         {"dust-up",    "seed",         "back",         "lessons",      "meters", "brawls",
          "dodging",    "gnome",        "chains",       "debris",       "heavy",  "tricks",
          "floors",     "boosts",       "pet",          "back",         "ladder", "big_oona",
          "domino_dot", "slick_vinnie", "maestro_fizz", "the_landlady", "back",   "settings"}) {
        click(control);
    }
    for (const auto& [choice, values] : {std::pair{"DUST_HOUSE", 3},
                                         {"DUST_TWIST", 7},
                                         {"DUST_TEAMS", 6},
                                         {"DUST_BOTS", 2},
                                         {"DAY_DIFFICULTY", 6},
                                         {"skin 1", 6}}) {
        click(choice, 0.95f);
        for (int value = 1; value < values; ++value) {
            press(std::string_view(choice) == "skin 1" ? SDL_SCANCODE_Z : SDL_SCANCODE_D);
        }
    }
    click("match");
    for (const std::string next : {"MENU_NEXT_ROUND", "MENU_NEXT_ROUND", "MENU_REMATCH"}) {
        run_until(Screen::briefing);
        settle();
        press(SDL_SCANCODE_SPACE);
        press(SDL_SCANCODE_SPACE);
        run_until(Screen::summary);
        frames(200);
        click(next);
    }
}

TEST_P(InEachLanguage, EachOfDustUpsLinesFitsARowOfACard) {
    constexpr float row_room = 495;
    launch({480, 360}, GetParam());
    const std::regex is_row(
        "DUST_(RULE_.*|HANDICAP|NEW_.*|GOSSIP_.*|TWIST_.*_(NOTE|WARNING)|LAST_STRETCH)");
    std::ifstream english(project_folder() / "data/locales/en.locale");
    int rows = 0;
    for (std::string line; std::getline(english, line);) {
        const std::string key = line.substr(0, line.find('='));
        if (std::regex_match(key, is_row)) {
            const std::string text = context().stage.locale().text(key, {{"COUNT", 28}});
            EXPECT_LE(context().stage.canvas().measure(text, {.size = 18}).x, row_room) << text;
            ++rows;
        }
    }
    EXPECT_GT(rows, 25);
}

TEST_P(InEachLanguage, NoTextOverflowsWobbleLeaguesPagesOrAMatch) {
    profile.write("tuning/wobble-league.toml", "[round]\nlasts = 10\nsudden_death = 2");
    launch({480, 360}, GetParam());
    for (const std::string control :
         {"wobble-league", "seed", "back", "lessons", "swings", "dashes", "ball", "soccer", "sumo",
          "back", "league", "back", "settings"}) {
        click(control);
    }
    press(SDL_SCANCODE_SPACE);
    context().profile.save.change(
        [](Save& kept) { kept.section<wobble_league::Career>().found.set(); });
    for (std::size_t step = 0; step < wobble_league::animal_names.size(); ++step) {
        click("skin 1");
        click("colour 1");
        click("DAY_DIFFICULTY", 0.95f);
    }
    for (std::size_t sport = 0; sport < wobble_league::sport_names.size(); ++sport) {
        click("match");
        run_until(Screen::briefing);
        settle();
        press(SDL_SCANCODE_SPACE);
        run_until(Screen::summary);
        frames(200);
        click("MENU_QUIT");
        click("WOBBLE_SPORT", 0.95f);
        click("WOBBLE_ARENA", 0.95f);
    }
    EXPECT_EQ(save().section<wobble_league::Career>().sports.back().played, 1);
    click("grounds");
    run_until(Screen::briefing);
    settle();
}

TEST_P(InEachLanguage, NoTextOverflowsAnyRoundOfAPartyNight) {
    launch({480, 360}, GetParam());
    context().seating.join(benday::left_keys);
    click("party-night");
    for (int kind = 0; kind < std::ssize(all_round_kinds()); ++kind) {
        const Card card{static_cast<Handicap>(kind % handicap_names.size()), 1};
        context().party = PartyNight{.plan = {.seed = "words"}, .next = Booking{kind, card}};
        play_party_round(*main_book(context()));
        get_ready();
        run_until(Screen::playing);
        app().play()->finish();
        frames();
    }
}

TEST_P(InEachLanguage, NoTextOverflowsThePagesOfAPartyNight) {
    launch({480, 360}, GetParam());
    context().profile.save.change([](Save& kept) {
        kept.party_night = {.nights = 3, .won = 1, .best = 40};
        seat_player(kept, 0, "Wilhelmina");
    });
    context().seating.join(benday::left_keys);
    click("party-night");
    const auto show = [this](const PartyNight& night, const MakePage& page) {
        context().party = night;
        main_book(context())->close_to_chapter();
        main_book(context())->turn_to(page);
        frames(240);
    };
    PartyNight night{.plan = {.seed = "words", .rounds = 26}};
    for (int kind = 0; kind < std::ssize(all_round_kinds()); ++kind) {
        night.scores.push_back({{kind}, {1250, 1, 88, 0}, {kind % 2 * 5, 3, 2, 1}});
        show(night, scoreboard_with({}));
    }
    night.plan.rounds = 15;
    night.scores.resize(15);
    for (const auto& [key, text] : english.texts()) {
        if (key.starts_with("MOMENT_") && key.ends_with("_AWARD")) {
            const std::string feat = benday::lower_case(key.substr(7, key.size() - 13));
            night.feats = {{feat, {0, 0, 12, 0}}};
            show(night, make_awards_page);
            press(SDL_SCANCODE_SPACE);
            frames(30);
        }
    }
    show(night, make_gazette_page);
    for (const std::string control : {"outfitters", "back", "again"}) {
        click(control);
    }
    settle();
}

TEST_P(InEachLanguage, EveryHighlightsWordsFitItsPanelAndItsCard) {
    launch({480, 360}, GetParam());
    for (const auto& [key, text] : english.texts()) {
        if (key.starts_with("MOMENT_") && key.ends_with("_WORD")) {
            const std::string feat = benday::lower_case(key.substr(7, key.size() - 12));
            const auto recording = std::make_shared<const benday::Recording>();
            const LevelStory story({.recording = recording},
                                   {{feat, 0, 1}, {feat, 1, 2}, {feat, 2, 3}});
            const benday::Frame frame = context().begin_picture();
            draw_comic(frame, story, {{}, {480, 372}}, 9);
            draw_honour(frame, 2, {feat, 12}, "$ 1250", {{}, {235, 80}});
            EXPECT_THAT(frame.canvas.misprints(), testing::IsEmpty());
        }
    }
}

TEST_P(InEachLanguage, TheCoverAndTheLoadingStripTakeHugeText) {
    launch({480, 270}, GetParam());
    context().profile.preferences.change([](Preferences& chosen) { chosen.text_size = 2; });
    app().screens().push<CoverScreen>(context());
    frames(40);
    for (const std::string_view name : job_names()) {
        const benday::Frame frame = context().begin_picture();
        context().profile.preferences->fit_text(frame.canvas);
        draw_loading(frame, job(name), 1.1f);
        EXPECT_THAT(frame.canvas.misprints(), testing::IsEmpty()) << name;
    }
}

TEST_P(InEachLanguage, NoTextOverflowsTheAchievementsOrTheOutfitters) {
    launch({480, 360}, GetParam());
    open_extra("medals");
    for (const Achievement& achievement : all_achievements()) {
        settle();
        if (!menu().pixels_of(achievement.name)) {
            click("job", 0.95f);
        }
        click(std::string(achievement.name));
    }
    go_back();
    context().profile.save.change([](Save& kept) { kept.money = 9000; });
    click("outfitters");
    for (const Rack& rack : all_racks()) {
        for (const Ware ware : stock_on(rack)) {
            click(std::string(rack.name) + " " + std::string(ware.name()));
            frames();
        }
    }
    EXPECT_FALSE(save().bought.empty());
}

TEST_P(InEachLanguage, NoTextOverflowsAPuzzle) {
    launch({480, 360}, GetParam());
    for (const std::string_view level : bag_drop::level_names) {
        EXPECT_TRUE(own.has(key_for("PUZZLE_", level))) << level;
        benday::Options options = default_options(job("bag-drop").facts());
        options.place = level;
        play_alone(job("bag-drop"), {.options = options, .straight_in = true});
        run_until(Screen::briefing);
        settle();
        press(SDL_SCANCODE_SPACE);
        press(SDL_SCANCODE_LSHIFT);
        frames(600);
        EXPECT_EQ(screen(), Screen::playing);
    }
}

TEST_P(InEachLanguage, NoTextOverflowsTheShopsCardsOrAMessage) {
    benday::Canvas canvas(project_folder() / "data/icons");
    benday::Scene scene{.size = {480, 360}};
    canvas.begin(scene);
    for (const auto& [key, text] : own.texts()) {
        const bool is_message = key.starts_with("TROUBLE_") || key.starts_with("GEAR_");
        if (is_message && own.has(key + "_NOTE")) {
            draw_notice(canvas, {.notice = {.title = text, .subtitle = own.text(key + "_NOTE")}});
        }
    }
    EXPECT_FALSE(scene.sprites.empty());
    EXPECT_THAT(canvas.misprints(), testing::IsEmpty());
}

TEST_P(InEachLanguage, NoTextOverflowsTheCardsOfALevel) {
    launch({480, 360}, GetParam());
    for (int level = 0; level < 14; ++level) {
        benday::Options options = default_options(job("bin-day").facts());
        options.seed = std::to_string(level);
        options.difficulty = 2 + level % 3;
        options.place = level % 2 == 0 ? "town" : "village";
        play_alone(job("bin-day"), {.options = options, .straight_in = true});
        run_until(Screen::briefing);
        settle();
    }
    run_until(Screen::summary);
    frames(200);
    EXPECT_TRUE(menu().pixels_of("code").has_value());
}

INSTANTIATE_TEST_SUITE_P(Shipped, InEachLanguage, testing::Values("en", "de", "es", "ja"));

using GivenOptions = AtHome;

TEST_F(GivenOptions, AreSteppedOnFromEvenToWhatIsStoredAlready) {
    profile.write("settings.json", R"({"version": 1, "language": "en"})");
    launch({640, 360}, "DE");
    click("MENU_OPTIONS");
    EXPECT_EQ(context().stage.locale().text("LANGUAGE_NAME"), "Deutsch");
    EXPECT_EQ(context().profile.preferences->language, "en");

    click("OPTION_LANGUAGE", 0.9f);
    frames();
    EXPECT_EQ(context().stage.locale().text("LANGUAGE_NAME"), "English");

    // The tests start on low.
    click("OPTION_QUALITY", 0.9f);
    EXPECT_EQ(context().profile.preferences->fixed_quality(), benday::Quality::medium);
}

TEST(PlayersLanguages, LieOverEnglishAndOneThatIsBrokenSparesTheRest) {
    const Scratch profile;
    profile.write("locales/EO.Locale", "\xEF\xBB\xBF"
                                       "paused = Paŭzo\r\n");
    profile.write("locales/xx.locale", "PAUSED=Ok\nnonsense");
    const Languages languages({project_folder() / "data", profile.folder()});
    EXPECT_EQ(languages.locale("eo").text("PAUSED"), "Paŭzo");
    EXPECT_EQ(languages.locale("eo").text("MENU_QUIT"), "Quit");
    EXPECT_THAT(languages.missing_from(languages.all().at("eo")), testing::Contains("MENU_QUIT"));
    EXPECT_THAT(error_of([&] { languages.locale("xx"); }), HasSubstr("xx.locale:2"));
}

} // namespace
} // namespace oddjobs
