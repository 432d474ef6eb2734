#include "benday/core/clock.hpp"
#include "oddjobs/jobs/wobble_league/rules/knocks.hpp"
#include "oddjobs/jobs/wobble_league/sports/crown.hpp"
#include "oddjobs/jobs/wobble_league/sports/paint_ball.hpp"
#include "oddjobs/jobs/wobble_league/sports/painting.hpp"
#include "oddjobs/jobs/wobble_league/sports/soccer.hpp"
#include "oddjobs/jobs/wobble_league/sports/sumo.hpp"
#include "wobble_league/kickabout.hpp"

#include <algorithm>

namespace oddjobs::wobble_league {
namespace {

using testing::ElementsAre;

class InPaintBall : public testing::Test, public Kickabout {
public:
    InPaintBall() : Kickabout(options_for("paint-ball", "junkyard")) {
        put(0, {-5, 0, 0});
        put(1, {9, 0, 2});
        put_ball({5, 3});
        play(10);
    }

    int cover(int team) const {
        return cover_of(state).at(team);
    }
};

TEST_F(InPaintBall, OnlyBanksScoreAndTheLastCountsDouble) {
    play(60, holding(100, 0));
    play(ticks_to_bank(state) - 1);
    EXPECT_EQ(state.points[0], 0);
    play(1);
    EXPECT_EQ(state.points[0], cover(0));

    int expected = cover(0);
    while (!state.is_over) {
        const int times = is_last_bank(state) ? 2 : 1;
        play(ticks_to_bank(state));
        expected += times * cover(0);
    }
    EXPECT_EQ(state.times(Happening::banked), 6);
    EXPECT_EQ(state.points[0], expected);
    EXPECT_EQ(state.winner, 0);
}

TEST_F(InPaintBall, AnAnimalIsFasterOnItsOwnColourAndSlowerOnTheOther) {
    const auto speed_over = [&](int painter) {
        for (const float x : {-5.0f, -3.0f, -1.0f, 1.0f}) {
            burst_paint(state, painter, {x, 0, 0});
        }
        put(0, {-5, 0, 0});
        play(35, holding(100, 0));
        return velocity(0).x / state.tuning.speed;
    };
    EXPECT_NEAR(speed_over(0), state.tuning.own_paint_pace, 0.02f);
    EXPECT_NEAR(speed_over(1), state.tuning.rival_paint_pace, 0.02f);
}

TEST_F(InPaintBall, ABombBurstsInTheColourOfWhoeverTouchedItLast) {
    Ball& bomb = state.balls.at(1);
    state.put(bomb, {0, bomb.radius, 0});
    touch_ball(state, bomb, 0);
    ASSERT_TRUE(play_until(Happening::bomb_lit, 2));
    touch_ball(state, bomb, 1);
    const int before = cover(1);
    ASSERT_TRUE(play_until(Happening::bomb_burst, 120));
    EXPECT_GT(cover(1), before + 600);
    EXPECT_TRUE(bomb.is_away);
}

TEST_F(InPaintBall, AKnockedRivalPaintsForTheKnockerForAWhile) {
    put(1, {-2, 0, 0});
    tap(dash_button, 100);
    play(40);
    EXPECT_EQ(state.paint_of(state.animals[1]), 0);
    play(state.tuning.splattered_ticks);
    EXPECT_EQ(state.paint_of(state.animals[1]), 1);
}

TEST_F(InPaintBall, ASwingAtTheAirPaintsNothing) {
    play(55, holding(0, 0, {swing_button}));
    ASSERT_TRUE(play_until(Happening::swung, 5));
    const int before = cover(0);
    ASSERT_TRUE(play_until(Happening::missed, 30));
    play(state.tuning.open_ticks);
    EXPECT_EQ(cover(0), before);
}

TEST_F(InPaintBall, TheBallPaintsForWhoeverTouchedItLast) {
    const int before = cover(0);
    put_ball({-2, 3}, {6, 0});
    play(20);
    EXPECT_LT(cover(0), before + 10);
    put_ball({-2.5f, 0});
    tap(dash_button, 100);
    play(50);
    EXPECT_GT(state.animals[0].points, before + 300);
}

TEST_F(InPaintBall, ARampCanBeRunUpAndTakesPaint) {
    put(0, {-6, 0, -7.4f});
    play(50, holding(100, 0));
    EXPECT_GT(at(0).y, body_radius + 1);
    EXPECT_GT(state.paint[Pitch::walls].score()[0], 40);
}

TEST(Soccer, AGoalSlowsTimeNamesItsScorerAndLeadsToAKickOff) {
    Kickabout game(options_for("soccer", "junkyard"));
    const vec3 mark = game.at(0);
    game.put_ball({7, 0}, {14, 0});
    touch_ball(game.state, game.state.balls.front(), 0);
    ASSERT_TRUE(game.play_until(Happening::goal, 60));
    EXPECT_GT(game.state.tick, game.state.tempo.steps + 8) << "the shot is slow before it is in";
    EXPECT_EQ(std::ranges::find(game.state.events, Happening::goal, &Event::what)->seat, 0);
    const int clock = game.state.clock;
    const int tick = game.state.tick;
    game.play(20);
    EXPECT_EQ(game.state.tick, tick + 60);
    ASSERT_TRUE(game.play_until(Happening::kicked_off, 120, holding(0, 100)));
    EXPECT_EQ(game.state.clock, clock);
    EXPECT_LT(glm::distance(game.at(0), mark), 0.05f);
    EXPECT_GT(game.ball().x, 1) << "it is Blue's kick-off";
    EXPECT_THAT(game.state.points, ElementsAre(1, 0, 0, 0));
}

TEST(Soccer, ALevelMatchEndsWithTheNextGoalOrElseIsDrawn) {
    for (const bool scores : {true, false}) {
        Kickabout game(options_for("soccer", "junkyard"));
        game.play(game.state.tuning.round_ticks);
        EXPECT_TRUE(game.state.is_sudden_death());
        EXPECT_FALSE(game.state.is_over);
        if (scores) {
            game.put_ball({-10, 0}, {-12, 0});
        }
        game.play(scores ? 90 : game.state.tuning.sudden_death_ticks);
        EXPECT_TRUE(game.state.is_over);
        EXPECT_EQ(game.state.winner, scores ? 1 : nobody);
    }
}

TEST(Soccer, ALargeLeadEndsTheMatchAtOnce) {
    Kickabout game(options_for("soccer", "junkyard"));
    game.state.points[0] = game.state.tuning.goals_ahead - 1;
    game.put_ball({10, 0}, {12, 0});
    game.play(90);
    EXPECT_EQ(game.state.winner, 0);
}

TEST(Soccer, ABallThatIsStuckInACornerIsTossedOut) {
    Kickabout game(options_for("soccer", "tiny-town"));
    game.put_ball({10, 3.6f});
    game.play(5 * 60);
    EXPECT_LT(game.ball().x, 8);
}

TEST(Soccer, AloneHasGoalsOnThePitch) {
    for (const std::string_view sport : sport_names) {
        const Kickabout game(options_for(sport, "tiny-town"));
        const bool has_hoarding =
            game.state.world.cast({9, 1, 3.5f}, {goal_line + 1, 1, 3.5f}, kind::fence).has_value();
        EXPECT_EQ(has_hoarding, sport == "soccer") << sport;
    }
}

TEST(Sumo, ARoundGoesOnUntilOneTeamIsLeftAndThenStartsAfresh) {
    Kickabout game(options_for("sumo", "junkyard", 4));
    game.state.animals[1].damage = 50;
    ASSERT_TRUE(game.play_until(Happening::ring_out, 90, holding(-100, 0)));
    game.play(120);
    EXPECT_EQ(game.doing(0), Doing::away);
    EXPECT_THAT(game.state.points, ElementsAre(0, 0, 0, 0));

    game.put(2, {-8, 0, 0});
    ASSERT_TRUE(game.play_until(Happening::kicked_off, 200));
    EXPECT_THAT(game.state.points, ElementsAre(0, 1, 0, 0));
    EXPECT_EQ(game.doing(0), Doing::running);
    EXPECT_EQ(game.state.animals[1].damage, 0);
}

TEST(Sumo, TheRingShrinksAfterAWarningOnWhoeverIsFartherOut) {
    Kickabout game(options_for("sumo", "junkyard"));
    game.put(0, {-6.2f, 0, 0});
    game.play(game.state.tuning.ring_ticks - 10);
    EXPECT_LT(next_ring_radius(game.state), ring_radius(game.state));
    EXPECT_EQ(game.state.times(Happening::ring_out), 0);
    game.play(12);
    EXPECT_THAT(game.state.points, ElementsAre(0, 1, 0, 0));
}

TEST(Sumo, EachKnockAddsDamageAndThrowsFartherThanTheLast) {
    Kickabout game(options_for("sumo", "junkyard"));
    float last = 0;
    for (int knock = 1; knock <= 3; ++knock) {
        game.put(0, {-4, 0, 0});
        game.put(1, {-2, 0, 0});
        game.tap(dash_button, 100);
        game.play(80);
        EXPECT_EQ(game.state.animals[1].damage, 10 * knock);
        EXPECT_GT(game.at(1).x + 2, last + 0.1f);
        last = game.at(1).x + 2;
    }
}

TEST(Crown, NobodyWearsACrownForAHat) {
    for (const auto& [sport, worn] : {std::pair{"crown", "none"}, {"sumo", "crown"}}) {
        benday::Options options = options_for(sport);
        options.extras["hats"] = "crown";
        EXPECT_EQ(hat_names.at(Fixture::of(options).entrant_of(0).hat), worn);
    }
}

TEST(Crown, ItsWearerScoresAloneCannotDashAndLosesItToABlow) {
    Kickabout game(options_for("crown", "junkyard", 4));
    game.put(0, raised(on_ground(game.ball()) - vec2{1.2f, 0}));
    ASSERT_TRUE(game.play_until(Happening::crowned, 90));
    game.play(3 * 60, holding(0, 0, {dash_button}));
    EXPECT_THAT(game.state.points, ElementsAre(3, 0, 0, 0));
    EXPECT_EQ(game.state.times(Happening::dashed), 0);

    knock_animal(game.state, 0, {{1, 0}, 8, 2});
    game.play(2);
    EXPECT_EQ(game.state.holder, nobody);
    EXPECT_FALSE(crown_of(game.state).is_away);
}

TEST(Crown, ComesBackFromAFall) {
    Kickabout game(options_for("crown", "aquarium"));
    game.put(0, raised(on_ground(game.ball()) - vec2{1.2f, 0}));
    ASSERT_TRUE(game.play_until(Happening::crowned, 90));
    ASSERT_TRUE(game.play_until(Happening::fell, 300, holding(-100, 0)));
    game.play(120);
    EXPECT_LT(glm::length(game.ball()), 3);
}

TEST(HotPotato, ABlowPassesItAndItsBurstPaysTheOthersAndThePasserDouble) {
    Kickabout game(options_for("hot-potato", "junkyard", 4));
    game.state.points[0] = 1;
    ASSERT_TRUE(game.play_until(Happening::bomb_lit, 200));
    EXPECT_EQ(game.state.holder, 0) << "it goes to the leader";
    game.put(2, game.at(0) + vec3{3, -body_radius, 0});
    game.tap(dash_button, 100);
    ASSERT_TRUE(game.play_until(Happening::bomb_burst, benday::to_ticks(15)));
    EXPECT_THAT(game.state.points, ElementsAre(3, 1, 0, 1));
}

} // namespace
} // namespace oddjobs::wobble_league
