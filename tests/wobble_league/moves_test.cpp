#include "oddjobs/jobs/wobble_league/rules/bites.hpp"
#include "oddjobs/jobs/wobble_league/rules/moves.hpp"
#include "wobble_league/kickabout.hpp"

#include <algorithm>

namespace oddjobs::wobble_league {
namespace {

/// Two animals at rest, three metres apart and face to face, with the ball out of the way.
class InAnArena : public testing::Test, public Kickabout {
public:
    InAnArena() : Kickabout(options_for("soccer", "junkyard")) {
        put(0, {-4, 0, 0});
        put(1, {-1, 0, 0}, {-1, 0});
        put_ball({6, 3});
        play(10);
    }

    void rival_holds(std::initializer_list<benday::Button> buttons, int x = 0) {
        inputs[1].controls = holding(x, 0, buttons);
    }

    /// How fast the rival flies from a swing that is held for so many steps.
    float speed_from_swing(int held) {
        play(held, holding(0, 0, {swing_button}));
        EXPECT_TRUE(play_until(Happening::knocked, 40));
        return glm::length(on_ground(velocity(1)));
    }

    void bite_rival() {
        ASSERT_TRUE(play_until(Happening::bit, 20, holding(100, 0, {dash_button})));
    }
};

TEST_F(InAnArena, TheBodyIsTightToTheStickWhileTheNeckTrailsAndWhipsOver) {
    put(1, {6, 0, -2});
    const auto lead_of_head = [&] {
        return state.head_of(state.animals[0]).x - at(0).x;
    };
    play(7, holding(100, 0));
    EXPECT_NEAR(velocity(0).x, state.tuning.speed, 0.01f);
    play(50, holding(100, 0));
    EXPECT_LT(lead_of_head(), -1);
    play(7);
    const vec3 stopped = at(0);
    float farthest = 0;
    for (int step = 0; step < 40; ++step) {
        play(1);
        farthest = std::max(farthest, lead_of_head());
    }
    EXPECT_GT(farthest, 1.3f);
    EXPECT_LT(glm::distance(at(0), stopped), 0.01f);
}

TEST_F(InAnArena, ATapJumpsAsHighAsItsTuningAndAHoldOnlyDucks) {
    tap(jump_button);
    float highest = 0;
    for (int step = 0; step < 60; ++step) {
        play(1);
        highest = std::max(highest, at(0).y - body_radius);
    }
    EXPECT_NEAR(highest, state.tuning.jump_height, 0.15f);

    play(longest_jump_tap + 10, holding(0, 0, {jump_button}));
    EXPECT_EQ(doing(0), Doing::ducking);
    EXPECT_LT(state.head_of(state.animals[0]).y, 1.4f);
    play(20);
    EXPECT_EQ(state.times(Happening::jumped), 1);
}

TEST_F(InAnArena, NobodyCanDuckForEver) {
    play(state.tuning.duck_ticks + 5, holding(0, 0, {jump_button}));
    EXPECT_EQ(doing(0), Doing::running);
}

TEST_F(InAnArena, AHitStopsTimeAndThrowsTheTwoApart) {
    tap(swing_button);
    ASSERT_TRUE(play_until(Happening::knocked, 30));
    const vec3 struck = at(1);
    for (int tick = 0; tick < 3; ++tick) {
        step(state, inputs);
    }
    EXPECT_EQ(at(1), struck);
    play(10);
    EXPECT_LT(at(0).x, -4.5f);
    EXPECT_GT(at(1).x, 0);
}

TEST_F(InAnArena, APressDuringAHitStopIsNotLost) {
    state.tempo.hit_stop = 5;
    for (const benday::Controls& controls : {holding(0, 0, {dash_button}), holding(0, 0)}) {
        inputs[0].controls = controls;
        step(state, inputs);
    }
    EXPECT_TRUE(play_until(Happening::dashed, 2));
}

TEST_F(InAnArena, AChargedSwingHitsHarderAndAllRound) {
    const float quick = speed_from_swing(1);
    play(120);
    put(0, {-4, 0, 0});
    put(1, {-7, 0, 0});
    EXPECT_NEAR(speed_from_swing(state.tuning.charge_ticks + 2) / quick, state.tuning.charged_knock,
                0.01f);
}

TEST_F(InAnArena, HoldingTheSwingButtonTiesAKnotAndHitsNobody) {
    EXPECT_TRUE(
        play_until(Happening::tangled, state.tuning.knot_ticks + 5, holding(0, 0, {swing_button})));
    play(600, holding(0, 0, {swing_button}));
    EXPECT_EQ(state.times(Happening::knocked), 0);
}

TEST_F(InAnArena, ADuckBeatsASwingAndTheCounterHitsHarder) {
    rival_holds({jump_button});
    tap(swing_button);
    ASSERT_TRUE(play_until(Happening::missed, 40));
    EXPECT_EQ(state.times(Happening::ducked), 1);
    EXPECT_EQ(doing(0), Doing::open);

    rival_holds({swing_button});
    play(1, holding(0, 0, {dash_button}));
    rival_holds({});
    ASSERT_TRUE(play_until(Happening::knocked, 30));
    EXPECT_EQ(state.times(Happening::dashed), 0);
    EXPECT_NEAR(glm::length(on_ground(velocity(0))),
                state.tuning.swing_knock * state.tuning.counter_knock, 0.01f);
}

TEST_F(InAnArena, ADashBeatsADuckAndAWindUp) {
    for (const benday::Button button : {jump_button, swing_button}) {
        put(0, {-4, 0, 0});
        put(1, {-1, 0, 0}, {-1, 0});
        rival_holds({button});
        play(10);
        tap(dash_button, 100);
        play(10);
        EXPECT_EQ(doing(1), Doing::tumbling);
        rival_holds({});
        play(90);
    }
}

TEST_F(InAnArena, AJumpClearsADashWhichLeavesTheDasherOpen) {
    rival_holds({jump_button});
    play(1);
    rival_holds({});
    play(9);
    tap(dash_button, 100);
    play(state.tuning.dash_ticks);
    EXPECT_EQ(state.times(Happening::knocked), 0);
    EXPECT_EQ(doing(0), Doing::open);
}

TEST_F(InAnArena, TwoWhoDashAtEachOtherBothFly) {
    rival_holds({dash_button}, -100);
    ASSERT_TRUE(play_until(Happening::knocked, 14, holding(100, 0, {dash_button})));
    EXPECT_LT(velocity(0).x, -5);
    EXPECT_GT(velocity(1).x, 5);
}

TEST_F(InAnArena, TwoSwingsThatMeetTangleAndThenSpringApart) {
    rival_holds({swing_button});
    play(1, holding(0, 0, {swing_button}));
    rival_holds({});
    ASSERT_TRUE(play_until(Happening::tangled, 30));
    play(40, holding(-100, 0));
    EXPECT_LT(glm::distance(at(0), at(1)), 2.5f);
    play(40);
    EXPECT_GT(glm::distance(at(0), at(1)), 3.5f);
    EXPECT_EQ(state.times(Happening::knocked), 0);
}

TEST_F(InAnArena, ABittenRivalIsSwungRoundAndThrownTheWayThatTheBiterFaces) {
    bite_rival();
    play(30, holding(-100, 0, {dash_button}));
    EXPECT_EQ(doing(1), Doing::bitten);
    EXPECT_LT(at(1).x, at(0).x - 1.5f);
    ASSERT_TRUE(play_until(Happening::knocked, 2));
    EXPECT_LT(velocity(1).x, -state.tuning.dash_knock);
}

TEST_F(InAnArena, ABittenRivalCanWriggleFree) {
    bite_rival();
    for (int press = 0; press < wriggles_to_escape; ++press) {
        rival_holds({jump_button});
        play(3, holding(0, 0, {dash_button}));
        rival_holds({});
        play(3, holding(0, 0, {dash_button}));
    }
    EXPECT_EQ(state.times(Happening::wriggled_free), 1);
    EXPECT_EQ(doing(0), Doing::open);
    EXPECT_EQ(state.times(Happening::knocked), 0);
}

TEST_F(InAnArena, ABittenBallIsCarriedAndItsThrowBowlsARivalOver) {
    put(1, {4, 0, 0});
    put(0, {-3, 0, 0});
    put_ball({-6, 0});
    ASSERT_TRUE(play_until(Happening::bit, 20, holding(-100, 0, {dash_button})));
    play(35, holding(100, 0, {dash_button}));
    EXPECT_GT(ball().x, at(0).x + 1.5f);
    put(1, raised(on_ground(ball()) + vec2{4, 0}));
    EXPECT_TRUE(play_until(Happening::knocked, 30));
}

TEST_F(InAnArena, ABlowMakesACarrierDropTheBall) {
    put_ball({-7, 0});
    ASSERT_TRUE(play_until(Happening::bit, 20, holding(-100, 0, {dash_button})));
    put(1, at(0) + vec3{2.5f, -body_radius, 0}, {-1, 0});
    rival_holds({swing_button});
    play(1, holding(0, 0, {dash_button}));
    rival_holds({});
    play(25, holding(0, 0, {dash_button}));
    EXPECT_EQ(state.balls.front().holder, nobody);
    EXPECT_EQ(state.times(Happening::threw), 0);
}

TEST(Teams, PartnersDoNotKnockEachOther) {
    benday::Options options = options_for("soccer", "junkyard", 4);
    options.extras["teams"] = "partners";
    Kickabout game(options);
    game.put(1, game.at(0) + vec3{2, -body_radius, 0});
    game.tap(dash_button, 100);
    game.play(14);
    EXPECT_EQ(game.state.times(Happening::knocked), 0);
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
