#include "benday/core/hash.hpp"
#include "wobble_league/kickabout.hpp"

#include <algorithm>

namespace oddjobs::wobble_league {
namespace {

using testing::ElementsAre;

/// Two animals at rest, with the ball out of the way.
class InAnArena : public testing::Test, public Kickabout {
public:
    InAnArena() : Kickabout(options_for("paint-ball")) {
        state.tentacles.clear();
        put_ball({0, 4});
        play(10);
    }
};

TEST_F(InAnArena, ControlsAreTightThoughTheNeckIsLoose) {
    play(7, holding(0, 100));
    EXPECT_NEAR(velocity(0).z, -state.tuning.speed, 0.01f);
    EXPECT_GT(state.head_of(state.animals[0]).z, state.neck_root_of(state.animals[0]).z)
        << "the head lags";
    play(7);
    const vec3 stopped = at(0);
    play(30);
    EXPECT_LT(glm::distance(at(0), stopped), 0.01f);
}

TEST_F(InAnArena, AJumpIsAsHighAsItsTuningAndLandsInASplash) {
    const int before = state.score()[0];
    float highest = 0;
    for (int tick = 0; tick < 90; ++tick) {
        play(1, holding(0, 0, {jump_button}));
        highest = std::max(highest, at(0).y - body_radius);
    }
    EXPECT_NEAR(highest, state.tuning.jump_height, 0.15f);
    EXPECT_EQ(state.times(Happening::jumped), 1) << "holding the button is one press";
    EXPECT_GT(state.score()[0], before + 50);
}

TEST_F(InAnArena, ADashSendsARivalFlyingWhoThenPaintsForTheDasher) {
    put(1, {-2, 0, 0});
    play(12, holding(100, 0, {dash_button}));
    EXPECT_GT(at(1).y, 1);
    const int blue = state.score()[1];
    play(60);
    EXPECT_GT(at(1).x, 3);
    EXPECT_LE(state.score()[1], blue);
    EXPECT_EQ(state.paint_of(state.animals[1]), 0);
    play(state.tuning.splattered_ticks);
    EXPECT_EQ(state.paint_of(state.animals[1]), 1);
}

TEST_F(InAnArena, TwoWhoDashAtEachOtherBothFly) {
    put(1, {0, 0, 0});
    inputs[1].controls = holding(-100, 0, {dash_button});
    play(12, holding(100, 0, {dash_button}));
    EXPECT_LT(velocity(0).x, -5);
    EXPECT_GT(velocity(1).x, 5);
}

TEST_F(InAnArena, ASwingReachesARivalBeyondTheBodyAndPaintsAnArc) {
    put(1, {-2.2f, 0, 0.8f});
    const int before = state.score()[0];
    play(1, holding(0, 0, {swing_button}));
    play(swing_ticks);
    EXPECT_EQ(state.animals[0].knocks, 1);
    EXPECT_GT(state.score()[0], before + 50);
}

TEST_F(InAnArena, TheBallPaintsForWhoeverTouchedItLast) {
    const int before = state.score()[0];
    put_ball({-2, 4}, {6, 0});
    play(20);
    EXPECT_EQ(state.score()[0], before);
    put(1, {0, 0, -3});
    put_ball({-2.5f, 0});
    play(70, holding(100, 0, {dash_button}));
    EXPECT_GT(state.world.stance(ball().body).at.x, 8);
    EXPECT_GT(state.animals[0].points, before + 300);
}

TEST_F(InAnArena, WallsAndRampsTakePaint) {
    put(0, {2.5f, 0, -6}); // Between the bumper and the ramp.
    play(40, holding(0, 100));
    const int on_wall = state.paint[Pitch::walls].score()[0];
    EXPECT_GT(on_wall, 5);
    put(0, {5.6f, 0, -3});
    play(50, holding(0, 100));
    EXPECT_GT(at(0).y, body_radius + 0.5f) << "it has run up the ramp";
    EXPECT_GT(state.paint[Pitch::walls].score()[0], on_wall + 20);
}

TEST(Teams, PartnersDoNotKnockEachOther) {
    benday::Options options = options_for("soccer", "aquarium", 4);
    options.extras["teams"] = "partners";
    Kickabout game(options);
    game.put(1, game.at(0) + vec3{2, -body_radius, 0});
    game.play(14, holding(100, 0, {dash_button}));
    EXPECT_EQ(game.state.times(Happening::knocked), 0);
}

TEST(Soccer, AGoalStopsTheClockAndLeadsToAKickOff) {
    Kickabout game(options_for("soccer", "junkyard"));
    const vec3 mark = game.at(0);
    game.put_ball({10, 0}, {12, 0});
    game.play(30, holding(0, 100));
    EXPECT_THAT(game.state.score(), ElementsAre(1, 0));
    const int clock = game.state.clock;
    game.play(130, holding(0, 100));
    EXPECT_EQ(game.state.clock, clock);
    EXPECT_LT(glm::distance(game.at(0), mark), 0.05f);
    EXPECT_GT(game.state.world.stance(game.ball().body).at.x, 1) << "it is Blue's kick-off";
    game.play(60);
    EXPECT_GT(game.state.clock, clock);
    EXPECT_THAT(game.state.score(), ElementsAre(1, 0));
}

TEST(Soccer, ALevelMatchEndsWithTheNextGoalOrElseIsDrawn) {
    for (const bool scores : {true, false}) {
        Kickabout game(options_for("soccer", "junkyard"));
        game.play(2 * 60 * 60);
        EXPECT_TRUE(game.state.is_sudden_death());
        EXPECT_FALSE(game.state.is_over);
        if (scores) {
            game.put_ball({-10, 0}, {-12, 0});
        }
        game.play(scores ? 30 : game.state.tuning.sudden_death_ticks);
        EXPECT_TRUE(game.state.is_over);
        EXPECT_EQ(game.state.winner, scores ? 1 : nobody);
    }
}

TEST(Soccer, ABallThatIsStuckInACornerIsTossedOut) {
    Kickabout game(options_for("soccer", "junkyard"));
    game.put_ball({10, 6});
    game.play(6 * 60);
    EXPECT_LT(game.state.world.stance(game.ball().body).at.x, 8);
}

TEST(Sumo, FallingOffGivesTheRivalsOnePointAndTheFallerDropsIn) {
    Kickabout game(options_for("sumo", "junkyard"));
    game.play(50, holding(-100, 0));
    EXPECT_THAT(game.state.score(), ElementsAre(0, 1));
    game.play(150);
    EXPECT_THAT(game.state.score(), ElementsAre(0, 1));
    EXPECT_NEAR(game.at(0).y, ring_height + body_radius, 0.05f);
}

TEST(Sumo, InSuddenDeathTheRopeClosesOnWhoeverIsFartherOut) {
    Kickabout game(options_for("sumo", "junkyard"));
    game.put(0, {-3, ring_height, 0});
    game.put(1, {2, ring_height, 0});
    game.play(game.state.tuning.round_ticks + 5 * 60);
    EXPECT_FALSE(game.state.is_over);
    game.play(10 * 60);
    EXPECT_EQ(game.state.winner, 1);
}

TEST(Sumo, EachKnockThrowsFartherThanTheLast) {
    Kickabout game(options_for("sumo", "junkyard"));
    float last = 0;
    for (int knock = 0; knock < 3; ++knock) {
        game.put(0, {-4, ring_height, 0});
        game.put(1, {-2, ring_height, 0});
        game.play(1, holding(100, 0, {dash_button}));
        game.play(80);
        EXPECT_GT(game.at(1).x + 2, last + 0.3f);
        last = game.at(1).x + 2;
    }
}

TEST(Junkyard, DoorsAndBootsSwingWideAndCarryTheirPaint) {
    Kickabout game(options_for("paint-ball", "junkyard"));
    const Plan& plan = game.state.pitch->plan;
    std::vector<float> least_shut(plan.flaps.size(), 1);
    for (int tick = 0; tick < 8 * 60; ++tick) {
        game.play(1);
        for (std::size_t flap = 0; flap < plan.flaps.size(); ++flap) {
            const benday::Stance stance = game.state.stance_of(Pitch::first_mover + flap);
            least_shut[flap] = std::min(least_shut[flap], (stance.turn * vec3{1, 0, 0}).x);
            ASSERT_LT(glm::distance(stance.at, plan.flaps[flap].hinge), 0.15f);
        }
    }
    EXPECT_THAT(least_shut, testing::Each(testing::Lt(0.4f)));
    game.put(0, {-5.4f, 0, -3});
    game.play(90, holding(0, 100));
    EXPECT_GT(game.state.paint[Pitch::first_mover].score()[0], 0);
}

TEST(TinyTown, TheTrainThrowsAnAnimalOffItsLine) {
    Kickabout game(options_for("soccer", "tiny-town"));
    const vec3 ahead = game.state.stance_of(Pitch::first_mover).to_world({0, 0, 2});
    game.put(0, ahead);
    game.play(60);
    EXPECT_EQ(game.state.times(Happening::knocked), 1);
    EXPECT_GT(glm::distance(on_ground(game.at(0)), on_ground(ahead)), 2);
}

/// A change here changes every score. It needs a new `rules` number.
TEST(Pitches, KeepTheirUvLayouts) {
    const auto layout_of = [](Arena arena) {
        return benday::hash_digits(Pitch(arena).layout_hash());
    };
    EXPECT_EQ(layout_of(Arena::junkyard), "75fe5d609b3ebdca");
    EXPECT_EQ(layout_of(Arena::aquarium), "e4193b27ade3aa2e");
    EXPECT_EQ(layout_of(Arena::tiny_town), "8e51fc138de5b8f1");
}

TEST(Fixtures, NameWhatIsWrongWithTheirExtras) {
    benday::Options options = options_for("sumo");
    options.extras = {{"animals", "Frog, PIG"}, {"hats", "none"}};
    EXPECT_EQ(Fixture::of(options).entrants[0], Entrant(6, 9));
    EXPECT_EQ(Fixture::of(options).entrants[1].animal, 7);
    options.extras["animals"] = "frog yeti";
    EXPECT_THAT(error_of([&] { Fixture::of(options); }), HasSubstr("yeti"));
    options.extras["animals"] = "cat cat cat cat cat";
    EXPECT_THAT(error_of([&] { Fixture::of(options); }), HasSubstr("at most 4"));
}

} // namespace
} // namespace oddjobs::wobble_league
