#include "oddjobs/jobs/wobble_league/rules/tentacles.hpp"
#include "wobble_league/kickabout.hpp"

namespace oddjobs::wobble_league {
namespace {

class InTheAquarium : public testing::Test, public Kickabout {
public:
    InTheAquarium() : Kickabout(options_for("soccer")) {
        state.arena_clock = 1;
        put(0, {-5, 0, 1});
        put(1, {0, 0, -5});
        put_ball({1.5f, -5});
    }

    Tentacle& set_on_first_seat(bool grabs) {
        Tentacle& tentacle = state.tentacles.front();
        tentacle.doing = Tentacle::Doing::warning;
        tentacle.ticks = 0;
        tentacle.prey = 0;
        tentacle.grabs = grabs;
        return tentacle;
    }
};

TEST_F(InTheAquarium, AnAnimalPlungesFloatsPaddlesAndJumpsOut) {
    put(0, {-6, 2, 6.6f});
    play(120);
    EXPECT_TRUE(state.animals[0].is_afloat);
    EXPECT_EQ(state.times(Happening::plunged), 1);
    EXPECT_NEAR(at(0).y, 0, 0.05f);
    play(8, holding(0, 100));
    EXPECT_THAT(-velocity(0).z,
                testing::AllOf(testing::Gt(3), testing::Lt(0.8f * state.tuning.speed)));
    play(60, holding(0, 100, {jump_button}));
    EXPECT_NEAR(at(0).y, body_radius, 0.05f);
}

TEST_F(InTheAquarium, AKickComesAfterAWarningAndFollowsThrough) {
    const Tentacle& tentacle = set_on_first_seat(false);
    const vec2 stood = on_ground(at(0));
    play(warning_ticks);
    EXPECT_EQ(state.times(Happening::knocked), 0);
    play(20);
    EXPECT_EQ(state.times(Happening::knocked), 1);
    EXPECT_LT(tentacle.tip.z, stood.y - 2.5f);
    play(80);
    EXPECT_LT(at(0).z, stood.y - 3);
    EXPECT_EQ(tentacle.doing, Tentacle::Doing::idling);
}

TEST_F(InTheAquarium, AGrabLiftsAndThrows) {
    set_on_first_seat(true);
    play(warning_ticks + 50);
    EXPECT_GT(at(0).y, 3);
    play(120);
    EXPECT_LT(at(0).z, -2);
    EXPECT_EQ(state.animals[0].tumble, 0);
}

TEST_F(InTheAquarium, OneWhoRunsInTimeIsMissed) {
    set_on_first_seat(true);
    play(warning_ticks * 2 / 3);
    play(40, holding(100, 0));
    EXPECT_EQ(state.animals[0].tumble, 0);
    EXPECT_LT(at(0).y, 1);
}

} // namespace
} // namespace oddjobs::wobble_league
