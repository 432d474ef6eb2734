#include "benday/platform/window.hpp"
#include "benday/render/renderer.hpp"
#include "benday/sound/repertoire.hpp"
#include "dust_up/bout.hpp"
#include "oddjobs/jobs/dust_up/dust_up.hpp"
#include "oddjobs/jobs/dust_up/view/round_sounds.hpp"
#include "oddjobs/jobs/dust_up/view/round_view.hpp"
#include "oddjobs/jobs/dust_up/view/things_view.hpp"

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
            if (sprite.clip) {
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

TEST_F(DustUpView, EachPersonHasAViewAndOneAloneAlsoSeesARival) {
    const Bout bout(options_for(1, 0, 4));
    const std::unique_ptr<benday::View> view = make_round_view(bout.state, bout.options);
    for (const auto& [people, views] :
         {std::pair{0b0000U, 4U}, {0b0100U, 2U}, {0b0101U, 2U}, {0b1101U, 3U}, {0b1111U, 4U}}) {
        lay_out(*view, people);
        EXPECT_EQ(count_views(), views) << people;
    }
}

TEST_F(DustUpView, OnlyWhatAPlayerCanReachIsOutlinedAndOnlyInTheirView) {
    Bout bout(options_for(1));
    const std::unique_ptr<benday::View> view = make_round_view(bout.state, bout.options);
    const Thing& whole = *std::ranges::find(bout.state.things, Side::tidy, &Thing::owner);
    for (Alien& alien : bout.state.aliens) {
        alien.at = whole.at;
    }
    for (int tick = 0; tick < 90; ++tick) {
        view->advance();
    }
    lay_out(*view);
    std::erase_if(scene.sprites, [](const auto& sprite) { return sprite.outline.width == 0; });
    ASSERT_EQ(scene.sprites.size(), 1U);
    EXPECT_EQ(scene.sprites[0].clip.value_or(Rect{}).corner.y, 135);
}

TEST_F(DustUpView, EveryThingHasItsOwnArtForEachStage) {
    std::set<std::vector<std::uint8_t>> looks;
    for (std::size_t kind = 0; kind < kind_names.size(); ++kind) {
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
    EXPECT_EQ(looks.size(), 4 * kind_names.size());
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
    state.meters[0] = state.full_meter() - 1;
    for (int what = 0; what < static_cast<int>(Happening::rode); ++what) {
        const benday::Soundscape heard = hear({.what = static_cast<Happening>(what), .thing = 0});
        EXPECT_THAT(repertoire.effects(), testing::Contains(heard.cues.at(0).name));
        EXPECT_THAT(repertoire.effects(), testing::Contains(heard.hums.at(0).name));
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
