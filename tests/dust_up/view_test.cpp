#include "benday/platform/window.hpp"
#include "benday/render/renderer.hpp"
#include "benday/sound/repertoire.hpp"
#include "dust_up/bout.hpp"
#include "oddjobs/jobs/dust_up/dust_up.hpp"
#include "oddjobs/jobs/dust_up/view/alien_art.hpp"
#include "oddjobs/jobs/dust_up/view/cues.hpp"
#include "oddjobs/jobs/dust_up/view/name_tags.hpp"
#include "oddjobs/jobs/dust_up/view/notices.hpp"
#include "oddjobs/jobs/dust_up/view/panes.hpp"
#include "oddjobs/jobs/dust_up/view/rooms_view.hpp"
#include "oddjobs/jobs/dust_up/view/round_sounds.hpp"
#include "oddjobs/jobs/dust_up/view/round_view.hpp"
#include "oddjobs/jobs/dust_up/view/things_view.hpp"

#include <numeric>
#include <set>

namespace oddjobs::dust_up {
namespace {

class DustUpView : public testing::Test {
public:
    DustUpView() {
        locale.load(project_folder() / "data/locales/en.locale");
    }

    void lay_out(benday::View& view, benday::SeatSet people = {}) {
        scene.clear();
        canvas.begin(scene);
        benday::Frame frame{.scene = scene, .canvas = canvas, .locale = locale, .blend = 0.4f};
        for (int seat = 0; seat < benday::most_seats; ++seat) {
            if (people[seat]) {
                frame.people.at(seat).emplace();
            }
        }
        view.set_audience({.people = people});
        view.draw(frame);
    }

    /// After so many ticks of a round whose house was first turned.
    benday::Image picture_of(const benday::Options& options, int distance, int ticks) {
        Bout bout(options);
        bout.state.turn(distance);
        const std::unique_ptr<benday::View> view = make_round_view(bout.state, bout.options);
        for (int tick = 0; tick < ticks; ++tick) {
            bout.tick();
            view->advance();
        }
        lay_out(*view);
        renderer.draw(scene);
        return renderer.picture();
    }

    std::size_t count_views() const {
        std::set<std::pair<float, float>> corners;
        for (const benday::Sprite& sprite : scene.sprites) {
            if (sprite.clip && sprite.clip->size.y > 60) {
                corners.emplace(sprite.clip->corner.x, sprite.clip->corner.y);
            }
        }
        return corners.size();
    }

    benday::Window window{{.size = {64, 64}, .offscreen = true}};
    benday::Renderer renderer{benday::Quality::medium};
    benday::Scene scene{.size = {480, 270}};
    benday::Canvas canvas{project_folder() / "data/icons"};
    benday::Locale locale;
};

TEST_F(DustUpView, TurningTheWholeHouseByAnyDistanceGivesTheSamePicture) {
    for_all([&] {
        const benday::Options options = any_options();
        const int ticks = any_int(0, 1500);
        const int distance = any_int(-70'000, 70'000);
        require(picture_of(options, 0, ticks).pixels == picture_of(options, distance, ticks).pixels,
                "no pixel differs");
    });
}

TEST_F(DustUpView, SoDoesPuttingTheJoinUnderAnAliensFeet) {
    const benday::Options options = options_for(3);
    const int under_feet = -State(options, shipped_tuning()).aliens.front().at.x;
    const benday::Image plain = picture_of(options, 0, 0);
    EXPECT_TRUE(picture_of(options, under_feet, 0).pixels == plain.pixels);
    EXPECT_FALSE(picture_of(options, 0, 30).pixels == plain.pixels);
}

TEST_F(DustUpView, EachPersonHasAViewAndOneAloneHasThePicture) {
    const Bout bout(options_for(1, 0, 4));
    const std::unique_ptr<benday::View> view = make_round_view(bout.state, bout.options);
    for (const auto& [people, views] :
         {std::pair{0b0000U, 4U}, {0b0100U, 1U}, {0b0101U, 2U}, {0b1101U, 3U}, {0b1111U, 4U}}) {
        lay_out(*view, people);
        EXPECT_EQ(count_views(), views) << people;
    }
}

TEST_F(DustUpView, ViewsOfOnePlaceJoinAndPartAgain) {
    Bout bout(options_for(1));
    const std::unique_ptr<benday::View> view = make_round_view(bout.state, bout.options);
    std::vector<Alien>& aliens = bout.state.aliens;
    for (const auto& [apart, views] :
         {std::pair{20'000, 2U}, {12'500, 2U}, {4000, 1U}, {12'500, 1U}, {15'000, 2U}}) {
        aliens[1].at.x = bout.state.house.ring.wrap(aliens[0].at.x + apart);
        for (int tick = 0; tick < 120; ++tick) {
            view->advance();
        }
        lay_out(*view);
        EXPECT_EQ(count_views(), views) << apart;
    }
}

TEST(DustUpPanes, AlwaysShowEveryWatchedAlienClearOfTheBand) {
    for_all([] {
        Bout bout(any_options());
        const vec2 picture{any_int(960, 1680), 720};
        std::vector<int> watched(any_int(1, bout.state.seats()));
        std::iota(watched.begin(), watched.end(), 0);
        Panes panes(bout.state);
        int lost_ticks = 0;
        for (int tick = 0; tick < 2400 && !bout.state.winner; ++tick) {
            bout.tick();
            panes.advance(watched);
            const Layout layout = panes.lay_out(picture, watched, 1);
            const auto is_shown = [&](int seat) {
                const Alien& alien = bout.state.aliens.at(seat);
                return alien.act == Act::in_tube ||
                       std::ranges::any_of(layout.panes, [&](const Pane& pane) {
                           return !pane.lens.points_of(alien.at, 0).empty() && pane.seats[seat];
                       });
            };
            lost_ticks = std::ranges::all_of(watched, is_shown) ? 0 : lost_ticks + 1;
            const Rect& top = layout.panes.front().lens.area;
            if (lost_ticks > 12 || top.corner.y + top.size.y > layout.band.corner.y) {
                require(false, "each is in its view, and the band covers no view");
            }
        }
    });
}

TEST_F(DustUpView, OnlyWhatAPlayerCanReachIsOutlined) {
    Bout bout(options_for(1));
    const std::unique_ptr<benday::View> view = make_round_view(bout.state, bout.options);
    const auto count_outlines = [&](ivec2 place) {
        bout.state.aliens.back().at = place;
        for (int tick = 0; tick < 120; ++tick) {
            view->advance();
        }
        lay_out(*view, 0b10U);
        return std::ranges::count_if(scene.sprites,
                                     [](const auto& sprite) { return sprite.outline.width > 0; });
    };
    bout.state.things.resize(2);
    bout.state.pet = {};
    bout.state.things[0] = {Kind::vase, {12'000, 0}};
    bout.state.things[1] = {Kind::vase, {16'000, 0}, 0, Side::mess};
    bout.state.aliens.front().at = {36'000, 0};
    EXPECT_EQ(count_outlines({12'000, 0}), count_outlines({16'000, 0}) + 1);
}

TEST_F(DustUpView, EveryRoomOutfitAndEventCanBeDrawn) {
    const Brush brush{canvas, 0.3f};
    std::set<const benday::Image*> images;
    canvas.begin(scene);
    for (int house = 0; house < std::ssize(house_names); ++house) {
        for (const Room& room : House(house).rooms) {
            draw_room(brush, room.name);
            EXPECT_TRUE(images.insert(scene.sprites.back().image.get()).second) << room.name;
        }
    }
    for (int hat = 0; hat < std::ssize(hat_names); ++hat) {
        for (const Side side : both_sides) {
            draw_alien(brush, {.side = side, .outfit = {hat % 6, hat}, .has_cape = true},
                       {.mood = static_cast<Mood>(hat), .bag = 1, .vacuums = hat % 2 == 0});
        }
    }
    for (std::size_t what = 0; what < happening_count; ++what) {
        const std::string_view word = cue_for(static_cast<Happening>(what)).word;
        EXPECT_TRUE(word.empty() || locale.has(word)) << word;
    }
}

TEST_F(DustUpView, AWholeRoundOfEachTwistIsDrawnForPeopleWithNoTextCut) {
    for (int twist = 1; twist < std::ssize(twist_names); ++twist) {
        benday::Options options = options_for(twist, twist % 3, 2 + twist % 3);
        options.twist = twist_names.at(twist);
        Bout bout(options);
        const std::unique_ptr<benday::View> view = make_round_view(bout.state, bout.options);
        while (!bout.state.winner) {
            bout.tick();
            view->advance();
            if (bout.state.tick % 7 == 0) {
                lay_out(*view, 0b11U);
                ASSERT_THAT(canvas.misprints(), testing::IsEmpty());
            }
        }
    }
}

TEST_F(DustUpView, EveryThingHasItsOwnArtForEachStage) {
    std::set<std::vector<std::uint8_t>> looks;
    for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
        for (int health = 0; health <= full_health; ++health) {
            canvas.begin(scene);
            draw_thing({canvas, 1}, static_cast<Kind>(kind), health, 0);
            std::vector<std::uint8_t> reds;
            for (const Colour pixel : scene.sprites.back().image->pixels) {
                reds.push_back(pixel.red);
            }
            looks.insert(reds);
        }
    }
    EXPECT_EQ(looks.size(), 4 * kinds.size());
}

TEST_F(DustUpView, EachSideHasItsOwnVictoryScreen) {
    std::vector<Colour> backdrops;
    for (const Side side : both_sides) {
        Bout bout(options_for(1, 0, 4));
        const std::unique_ptr<benday::View> view = make_round_view(bout.state, bout.options);
        bout.state.winner = side;
        for (int tick = 0; tick < 120; ++tick) {
            view->advance();
        }
        lay_out(*view);
        EXPECT_EQ(count_views(), 1U);
        backdrops.push_back(scene.sprites.front().tint);
    }
    EXPECT_NE(backdrops[0], backdrops[1]);
}

TEST(DustUpVictory, AfterTheLastRoundShowsTheMatchsWinnerWhoeverTookThatRound) {
    benday::Options options = options_for(1);
    for (const auto& [score, shown] :
         {std::pair{"0-2", Side::mess}, {"1-1", Side::tidy}, {"0-0", Side::tidy}}) {
        options.extras["score"] = score;
        State state(options, shipped_tuning());
        state.winner = Side::tidy;
        EXPECT_EQ(celebrated_side(state, options), shown) << score;
    }
}

TEST_F(DustUpView, TheCoachTellsOfAMoveUntilItHasBeenMade) {
    Bout bout(options_for(1));
    State& state = bout.state;
    state.things = {{Kind::sofa, {12'000, 0}}};
    state.toys.clear();
    state.pantries = {};
    state.aliens[0].at = {36'000, 0};
    state.aliens[1].at = {12'000, 0};
    Coach coach(state);
    const auto prompt = [&] {
        return coach.prompt_for(locale, {}, 1).value_or(benday::LabelPart{}).text;
    };
    EXPECT_EQ(prompt(), "Hold: Wreck");
    coach.advance(std::array{Event{Happening::broke, {}, 1, 0}});
    EXPECT_EQ(prompt(), "");
    coach.advance(std::array{Event{Happening::let_go, {}, 1, 0}});
    EXPECT_EQ(prompt(), "Hold: Wreck");
}

TEST_F(DustUpView, ThePromptsOfTwoWhoStandTogetherDoNotCoverEachOther) {
    Bout bout(options_for(1));
    std::vector<Alien>& aliens = bout.state.aliens;
    aliens[1].at = aliens[0].at + ivec2{300, 0};
    aliens[1].facing = -1;
    const std::vector<Figure> figures = figures_of(bout.options);
    const Layout layout = Panes(bout.state).lay_out({960, 720}, std::array{0}, 1);
    scene.size = {960, 720};
    canvas.begin(scene);
    const benday::Frame frame{
        scene, canvas, locale, 1, true, true, {benday::ButtonNames{}, benday::ButtonNames{}}};
    draw_name_tags(frame, {canvas, layout.panes[0].lens, 0.1f}, bout.state, 0b11U,
                   Troupe(bout.state, figures), Coach(bout.state));
    std::erase_if(scene.sprites, [](const auto& sprite) { return sprite.across.x < 140; });
    ASSERT_EQ(scene.sprites.size(), 2U);
    EXPECT_NEAR(scene.sprites[0].corner.x + scene.sprites[0].across.x, scene.sprites[1].corner.x,
                6);
}

TEST_F(DustUpView, OnlyTheCleanersControlsListTheBolt) {
    const Bout bout(options_for(1));
    const std::unique_ptr<benday::View> view = make_round_view(bout.state, bout.options);
    for (const int seat : {0, 1}) {
        EXPECT_EQ(std::ranges::count(view->controls(locale, {}, seat), "Bolt down",
                                     &benday::LabelPart::text),
                  1 - seat);
    }
}

TEST_F(DustUpView, TheLastCardNamesTheMatchsWinnerAsItsSeatIsNamed) {
    benday::Options options = options_for(1);
    options.extras["score"] = "0-2";
    Bout bout(options);
    const std::unique_ptr<benday::View> view = make_round_view(bout.state, bout.options);
    lay_out(*view, 0b01U);
    EXPECT_THAT(view->briefing(locale).subtitle, testing::HasSubstr("decided"));

    bout.state.winner = bout.state.aliens.front().side;
    EXPECT_EQ(view->summary(locale).title, "Match to BOT!");
    lay_out(*view, 0b11U);
    EXPECT_EQ(view->summary(locale).title, "Match to P2!");
}

class DustUpSounds : public testing::Test {
public:
    benday::Soundscape hear(const Event& event) {
        benday::Soundscape heard;
        sounds.advance({&event, 1}, std::array{0});
        sounds.listen(heard);
        return heard;
    }

    State state{options_for(1), shipped_tuning()};
    RoundSounds sounds{state};
};

TEST_F(DustUpSounds, ComeTheShortWayRound) {
    state.aliens[0].at.x = 500;
    const benday::Sound near =
        hear({Happening::broke, {state.house.ring.length - 2000, 0}}).cues.at(0);
    const benday::Sound far = hear({Happening::broke, {12'000, 0}}).cues.at(0);
    EXPECT_LT(near.pan, 0);
    EXPECT_GT(far.pan, 0);
    EXPECT_GT(near.loudness, 2 * far.loudness);
}

TEST_F(DustUpSounds, AreAllInTheRepertoire) {
    const benday::Repertoire repertoire(project_folder() / "data/sounds");
    state.meters[0] = full_meter(state) - 1;
    state.conditions.phase = Conditions::Phase::spell;
    for (int what = 0; what < static_cast<int>(Happening::rode); ++what) {
        state.conditions.twist = static_cast<Twist>(1 + what % 5);
        state.is_last_stretch = what % 2 == 0;
        const benday::Soundscape heard = hear({.what = static_cast<Happening>(what), .thing = 0});
        EXPECT_THAT(repertoire.effects(), testing::Contains(heard.cues.at(0).name));
        EXPECT_THAT(repertoire.effects(),
                    testing::IsSupersetOf({heard.hums.at(0).name, heard.hums.at(1).name}));
        EXPECT_THAT(repertoire.tunes(), testing::Contains(heard.music));
    }
}

TEST(DustUpBriefing, NamesThePeopleOfItsAudienceWithoutBeingDrawn) {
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
} // namespace oddjobs::dust_up
