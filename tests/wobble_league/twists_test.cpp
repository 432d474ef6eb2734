#include "benday/play/state_game.hpp"
#include "oddjobs/jobs/wobble_league/view/round_view.hpp"
#include "support/rollback.hpp"
#include "wobble_league/kickabout.hpp"

namespace oddjobs::wobble_league {
namespace {

class Twisted : public testing::Test {
public:
    std::unique_ptr<benday::Game> make(std::string_view sport, std::string_view twist) const {
        benday::Options options = options_for(sport, "junkyard");
        set_option(options, facts(), "twist", twist);
        return job->make(options);
    }

    /// The first seat holds the controls, and the second nothing.
    static const State& play(benday::Game& game, int ticks, const benday::Controls& controls = {}) {
        for (int tick = 0; tick < ticks; ++tick) {
            game.step(std::array{benday::Input{controls}, benday::Input{}});
        }
        return benday::state_of<State>(game);
    }

    static vec3 place_in(const State& state) {
        return state.centre_of(state.animals.front());
    }

    std::unique_ptr<benday::Job> job = open({.data = project_folder() / "data"});
};

TEST_F(Twisted, AGaleMovesAnIdleAnimalAndTheBall) {
    const auto calm = make("soccer", "none");
    const auto windy = make("soccer", "gale");
    const State& still = play(*calm, 330);
    const State& blown = play(*windy, 330);
    EXPECT_GT(glm::distance(place_in(still), place_in(blown)), 3);
    EXPECT_GT(glm::distance(still.centre_of(still.balls[0]), blown.centre_of(blown.balls[0])), 3);
}

TEST_F(Twisted, LowGravityDoublesAJump) {
    const auto game = make("sumo", "low-gravity");
    play(*game, 10);
    play(*game, 1, holding(0, 0, {jump_button}));
    EXPECT_GT(place_in(play(*game, 42)).y - body_radius, 2 * usual_tuning().jump_height);
}

TEST_F(Twisted, OnIceAnAnimalSlidesOn) {
    const auto game = make("soccer", "ice");
    const vec3 let_go = place_in(play(*game, 45, holding(100, 0)));
    EXPECT_GT(place_in(play(*game, 45)).x, let_go.x + 1.5f);
}

TEST_F(Twisted, TwoBallsAreInEverySport) {
    for (const std::string_view sport : sport_names) {
        const auto game = make(sport, "two-balls");
        const auto is_in_play = [](const Ball& ball) {
            return ball.kind == Ball::Kind::plain && !ball.is_away;
        };
        EXPECT_EQ(std::ranges::count_if(play(*game, 30).balls, is_in_play), 2) << sport;
    }
}

TEST_F(Twisted, AGiantHeadHitsFromFartherOff) {
    for (const std::string_view twist : {"none", "giant-heads"}) {
        const auto game = make("sumo", twist);
        play(*game, 18, holding(100, 0));
        play(*game, 10);
        play(*game, 1, holding(0, 0, {swing_button}));
        EXPECT_EQ(play(*game, 30).times(Happening::knocked), twist == "none" ? 0 : 1);
    }
}

TEST_F(Twisted, AQuakeFloorsOnlyThoseWhoDoNotJump) {
    const auto game = make("sumo", "quake");
    while (play(*game, 1).conditions.quake_in != 20) {
        ASSERT_LT(game->tick(), 600);
    }
    play(*game, 1, holding(0, 0, {jump_button}));
    const State& state = play(*game, 21);
    EXPECT_EQ(state.animals[0].doing, Doing::running);
    EXPECT_EQ(state.animals[1].doing, Doing::tumbling);
}

TEST_F(Twisted, EachIsProvenInEverySport) {
    std::size_t number = 0;
    for (const std::string_view twist : facts().twists) {
        for (const std::string_view sport : sport_names) {
            benday::Options options = make(sport, twist)->options();
            options.attempt.reset();
            options.place = arena_names.at(number++ % arena_names.size());
            benday::lasts_extra().set(options, 40);
            EXPECT_LT(job->make(options)->options().attempt, 8) << sport << " " << twist;
        }
    }
}

TEST_F(Twisted, AGaleDrawsStreaksAndAWindSockOverTheMatch) {
    const std::unique_ptr<benday::Game> game = make("sumo", "gale");
    const std::unique_ptr<benday::View> view = game->make_view();
    const std::unique_ptr<benday::View> plain = make_round_view(benday::state_of<State>(*game), {});
    rollback::play(*game, {.ticks = 240}, [](const rollback::Inputs& /*inputs*/) {});
    benday::Canvas canvas(project_folder() / "data/icons");
    benday::Locale locale;
    locale.load(project_folder() / "data/locales/en.locale");
    const auto draw = [&](benday::View& drawn) {
        benday::Scene scene;
        canvas.begin(scene);
        drawn.draw({.scene = scene, .canvas = canvas, .locale = locale, .area = scene.whole()});
        return scene;
    };
    EXPECT_GT(draw(*view).things.size(), draw(*plain).things.size() + 10);
    EXPECT_GT(draw(*view).sprites.size(), draw(*plain).sprites.size() + 5);
}

} // namespace
} // namespace oddjobs::wobble_league
