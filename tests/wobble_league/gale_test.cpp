#include "benday/play/state_game.hpp"
#include "oddjobs/jobs/wobble_league/view/round_view.hpp"
#include "support/rollback.hpp"
#include "wobble_league/kickabout.hpp"

namespace oddjobs::wobble_league {
namespace {

class GaleTwist : public testing::Test {
public:
    std::unique_ptr<benday::Game> make(std::string_view sport, std::string_view twist) const {
        benday::Options options = options_for(sport, "junkyard", 4);
        set_option(options, facts(), "twist", twist);
        return job->make(options);
    }

    std::unique_ptr<benday::Job> job = open({.data = project_folder() / "data"});
};

TEST_F(GaleTwist, MovesIdleAnimalsAndTheBallButKeepsThemOnThePitch) {
    const std::unique_ptr<benday::Game> calm = make("soccer", "none");
    const std::unique_ptr<benday::Game> windy = make("soccer", "gale");
    const auto& still = benday::state_of<State>(*calm);
    const auto& blown = benday::state_of<State>(*windy);
    const rollback::Inputs idle(4);
    float farthest_animal = 0;
    float fastest_ball = 0;
    for (int tick = 0; tick < 1800; ++tick) {
        calm->step(idle);
        windy->step(idle);
        farthest_animal =
            std::max(farthest_animal, glm::distance(still.centre_of(still.animals[0]),
                                                    blown.centre_of(blown.animals[0])));
        const vec3 velocity = blown.world.velocity(blown.ball.value_or(Ball{}).body);
        fastest_ball = std::max(fastest_ball, glm::length(on_ground(velocity)));
        for (const Animal& animal : blown.animals) {
            ASSERT_LT(std::abs(blown.centre_of(animal).x), half_pitch.x + goal_depth);
            ASSERT_LT(std::abs(blown.centre_of(animal).z), half_pitch.y);
        }
    }
    EXPECT_GT(farthest_animal, 3);
    EXPECT_GT(fastest_ball, 4);
}

TEST_F(GaleTwist, IsProvenInEverySport) {
    for (const std::string_view sport : sport_names) {
        benday::Options options = make(sport, "gale")->options();
        options.attempt.reset();
        set_length(options, 40);
        EXPECT_EQ(job->make(options)->options().twist, "gale") << sport;
    }
}

TEST_F(GaleTwist, DrawsStreaksAndAWindSockOverTheMatch) {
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
