#include "benday/core/state_writer.hpp"
#include "benday/sound/repertoire.hpp"
#include "oddjobs/jobs/wobble_league/art/breeds.hpp"
#include "oddjobs/jobs/wobble_league/view/prompts.hpp"
#include "oddjobs/jobs/wobble_league/view/round_sounds.hpp"
#include "oddjobs/jobs/wobble_league/view/round_view.hpp"
#include "oddjobs/jobs/wobble_league/view/troupe.hpp"
#include "wobble_league/kickabout.hpp"

#include <algorithm>
#include <set>

namespace oddjobs::wobble_league {
namespace {

using benday::Thing;
using testing::Contains;

/// Sharp bots play a round, and a view follows it.
class WobbleView : public testing::Test {
public:
    WobbleView() {
        for (int seat = 0; seat < 4; ++seat) {
            bots.push_back(make_animal_bot(game.state, "view", seat, benday::Skill::sharp));
        }
    }

    void tick() {
        for (std::size_t seat = 0; seat < bots.size(); ++seat) {
            game.inputs[seat] = bots[seat]->decide({});
        }
        step(game.state, game.inputs);
        view->advance();
    }

    void lay_out(bool shake = true) {
        scene.clear();
        canvas.begin(scene);
        view->draw(
            {.scene = scene, .canvas = canvas, .locale = locale, .hud = false, .shake = shake});
    }

    template <typename Test>
    std::ptrdiff_t count_things(const Test& test) const {
        return std::ranges::count_if(scene.things, test);
    }

    Kickabout game{options_for("paint-ball", "aquarium", 4)};
    std::vector<std::unique_ptr<benday::Bot>> bots;
    std::unique_ptr<benday::View> view = make_round_view(game.state, {});
    benday::Scene scene{.size = {960, 720}};
    benday::Canvas canvas{project_folder() / "data/icons"};
    benday::Locale locale;
};

TEST_F(WobbleView, OneCameraKeepsEveryAnimalAndTheBallInANarrowPicture) {
    lay_out();
    for (int ticks = 0; ticks < 3000; ++ticks) {
        tick();
        lay_out();
        const benday::Viewport& viewport = scene.viewports.front();
        std::vector points{game.ball() * vec3{game.state.balls[0].is_away ? 0 : 1, 0, 1}};
        for (const Animal& animal : game.state.animals) {
            const vec3 centre = game.state.centre_of(animal);
            if (centre.y > 0 && animal.guard == 0 &&
                game.state.plan().encloses(on_ground(centre))) {
                points.push_back(raised(on_ground(centre)));
            }
        }
        for (const vec3 point : points) {
            ASSERT_TRUE(viewport.area.contains(viewport.camera.project(point, viewport.area)))
                << ticks;
        }
    }
}

TEST_F(WobbleView, TheMatchIsPlayableBeforeItsLightIsBaked) {
    const auto is_baked = [](const Thing& thing) {
        return thing.lightmap || thing.occlusion;
    };
    lay_out();
    EXPECT_EQ(count_things(is_baked), 0);
    EXPECT_EQ(count_things([](const Thing& thing) { return thing.paint != nullptr; }), 2);
    const std::uint64_t hash = benday::state_hash(game.state);
    view->finish_loading();
    lay_out();
    EXPECT_GT(count_things(is_baked), 10);
    EXPECT_EQ(benday::state_hash(game.state), hash);
}

TEST_F(WobbleView, LessMotionMeansNoSmear) {
    const auto is_smeared = [](const Thing& thing) {
        return thing.smear.drag != vec3{};
    };
    for (int ticks = 0; ticks < 600 && count_things(is_smeared) == 0; ++ticks) {
        tick();
        lay_out();
    }
    EXPECT_GT(count_things(is_smeared), 0);
    lay_out(false);
    EXPECT_EQ(count_things(is_smeared), 0);
}

TEST_F(WobbleView, FacesShowWhatTheAnimalsAreDoing) {
    Troupe troupe(game.state);
    std::set<art::animals::Mood> moods;
    for (int ticks = 0; ticks < 3000; ++ticks) {
        tick();
        troupe.advance({});
        for (int seat = 0; seat < 4; ++seat) {
            moods.insert(troupe.posture(seat, 1).mood);
        }
    }
    EXPECT_EQ(moods.size(), art::animals::mood_count);
}

TEST_F(WobbleView, NothingMovesBetweenFramesOfAHitStop) {
    Troupe troupe(game.state);
    do {
        tick();
        troupe.advance({});
    } while (game.state.tempo.has_stepped);
    for (int seat = 0; seat < 4; ++seat) {
        EXPECT_EQ(troupe.posture(seat, 0).feet, troupe.posture(seat, 1).feet);
    }
}

TEST(Coach, SuggestsADuckUnderAWindUpUntilTheSeatHasDucked) {
    Kickabout game(options_for("sumo"));
    Coach coach(game.state);
    const auto tip_after = [&](int steps, const benday::Controls& controls) {
        for (int played = 0; played < steps; ++played) {
            game.play(1, controls);
            coach.advance();
        }
        return coach.tip_for(0).value_or(Prompt{}).key;
    };
    game.put(0, {-1.5f, 0, 0});
    game.put(1, {1.5f, 0, 0}, {-1, 0});
    EXPECT_EQ(tip_after(5, {}), "");
    game.inputs[1].controls = holding(0, 0, {swing_button});
    EXPECT_EQ(tip_after(25, {}), "WOBBLE_TIP_DUCK");
    EXPECT_EQ(tip_after(20, holding(0, 0, {jump_button})), "");
    EXPECT_EQ(tip_after(5, {}), "");
    EXPECT_EQ(game.doing(1), Doing::charging);
}

TEST(Animals, FourteenShareThreeRigsAndEachCanWearEveryHat) {
    std::set<art::animals::Rig> rigs;
    std::set<std::size_t> hat_sizes;
    for (int animal = 0; animal < std::ssize(animal_names); ++animal) {
        rigs.insert(art::animals::breed_named(animal_names.at(animal)).rig);
        const std::size_t bare = model_of({animal, hat_names.size() - 1}, 0).head->indices.size();
        for (int hat = 0; hat + 1 < std::ssize(hat_names); ++hat) {
            hat_sizes.insert(model_of({animal, hat}, 0).head->indices.size() - bare);
        }
    }
    EXPECT_EQ(rigs.size(), 3U);
    EXPECT_GE(hat_sizes.size(), 8U);
    EXPECT_THAT(hat_sizes, testing::Not(Contains(0U)));
}

TEST(WobbleSounds, AreAllInTheRepertoire) {
    const benday::Repertoire repertoire(project_folder() / "data/sounds");
    Kickabout game(options_for("paint-ball", "tiny-town"));
    game.play(1);
    game.state.clock = game.state.tuning.round_ticks - 1;
    game.state.conditions.quake_in = 1;
    RoundSounds sounds(game.state);
    benday::Soundscape heard;
    for (std::size_t what = 0; what < happening_count; ++what) {
        sounds.advance(std::array{Event{.what = static_cast<Happening>(what), .other = 0}});
    }
    for (const int animal : {0, 1, 2}) {
        game.state.animals[0].entrant.animal = animal;
        sounds.advance(std::array{Event{.what = Happening::knocked, .other = 0}});
    }
    sounds.listen(heard, 1);
    game.state.is_over = true;
    sounds.advance({});
    sounds.listen(heard, 1);

    EXPECT_GT(heard.cues.size(), happening_count);
    for (const std::vector<benday::Sound>& list : {heard.cues, heard.hums}) {
        for (const benday::Sound& sound : list) {
            EXPECT_THAT(repertoire.effects(), Contains(sound.name));
        }
    }
    EXPECT_THAT(repertoire.tunes(), Contains(heard.music));
}

TEST(WobbleBriefing, NamesThePeopleOfItsAudienceWithoutBeingDrawn) {
    const auto job = open({.data = project_folder() / "data"});
    const auto game = job->make(with_attempt(default_options(facts()), 0));
    const std::unique_ptr<benday::View> view = game->make_view();
    benday::Locale locale;
    locale.load(project_folder() / "data/locales/en.locale");
    const auto briefing_words = [&] {
        std::string words;
        for (const benday::Notice::Row& row : view->briefing(locale).rows) {
            words += row.text + row.value;
        }
        return words;
    };
    const std::string for_bots = briefing_words();
    view->set_audience({.people = benday::only_seat(0)});
    EXPECT_NE(briefing_words(), for_bots);
}

} // namespace
} // namespace oddjobs::wobble_league
