#include "bin_day/fixtures.hpp"
#include "oddjobs/jobs/bin_day/view/arrival.hpp"
#include "oddjobs/jobs/bin_day/view/atmosphere.hpp"

#include <algorithm>

namespace oddjobs::bin_day {
namespace {

State day_of(Story story, const std::string& seed = "weather") {
    benday::Options options = options_for(seed, 2, 1);
    write_extras(options, {.story = story});
    return starting_state(level_for(options));
}

class Backdrop : public testing::Test {
public:
    benday::Frame begin() {
        scene = {};
        canvas.begin(scene);
        return {.scene = scene, .canvas = canvas, .locale = locale};
    }

    const benday::Look& look_of(const Atmosphere& atmosphere, const State& state) {
        atmosphere.draw(begin(), {state, state.world}, {});
        return scene.look;
    }

    Scene scene;
    benday::Canvas canvas{{}};
    benday::Locale locale;
};

TEST_F(Backdrop, ItSnowsInWinterAndRainsInTheStorm) {
    const State fine = day_of(Story::ordinary);
    const State storm = day_of(Story::storm);
    EXPECT_EQ(look_of({fine, {}}, fine).snowfall.cover, 0);
    EXPECT_EQ(look_of({fine, {}}, fine).rainfall.drops, 0);
    EXPECT_GT(look_of({fine, {.season = "winter"}}, fine).snowfall.flakes, 0);
    EXPECT_GT(look_of({storm, {}}, storm).rainfall.drops, 0);
}

TEST_F(Backdrop, ARewindTurnsTheWeatherBackUnderTheTapeAndARunawayEndsInWhite) {
    State state = day_of(Story::storm);
    Atmosphere atmosphere(state, {});
    const auto run = [&](int ticks, int step) {
        state.ledger.is_rewinding = step < 0;
        for (int tick = 0; tick < ticks; ++tick) {
            state.world.clock += step;
            atmosphere.advance(state);
        }
        return look_of(atmosphere, state);
    };
    EXPECT_EQ(run(180, 1).tape.strength, 0);
    EXPECT_LT(run(2, -3).tape.strength, 0.5f);
    EXPECT_EQ(run(38, -3).tape.strength, 1);
    EXPECT_FLOAT_EQ(scene.seconds, 1);
    EXPECT_EQ(run(60, 1).tape.strength, 0);
    EXPECT_EQ(scene.look.whiteout, 0);

    state.ledger.runaway = 1;
    EXPECT_EQ(run(1, -3).whiteout, 1);
}

TEST_F(Backdrop, TheArrivalPlaysOnlyOnItsDayAndCanBeSkipped) {
    EXPECT_FALSE(Arrival(day_of(Story::ordinary)).is_playing());
    Arrival arrival(day_of(Story::arrival));
    EXPECT_TRUE(arrival.is_playing());
    arrival.skip();
    EXPECT_FALSE(arrival.is_playing());
}

TEST_F(Backdrop, TheArrivalFadesInAndEndsWhereTheGameStarts) {
    for (const char* seed : {"a", "b", "c", "d"}) {
        const State state = day_of(Story::arrival, seed);
        const vec3 truck = benday::raised(state.world.truck.pose.position);
        const benday::Camera resting{.eye = benday::Orbit{truck, 48, 44, 15}.eye(),
                                     .target = truck};
        Arrival arrival(state);
        arrival.draw(begin(), {state, state.world});
        EXPECT_EQ(scene.look.whiteout, 1);

        benday::Camera last;
        for (; arrival.is_playing(); arrival.advance()) {
            last = arrival.camera(resting, 1);
            ASSERT_GT(glm::normalize(last.target - last.eye).y, -0.9f) << "It looks straight down";
            arrival.draw(begin(), {state, state.world});
        }
        EXPECT_LT(glm::distance(last.eye, resting.eye), 0.01f);
        EXPECT_EQ(scene.look.lamp.reach, 0);

        const benday::mat4 cab = scene.things.front().transform;
        EXPECT_LT(glm::distance(vec3{cab[3]}, truck), 0.05f);
        EXPECT_LT(glm::distance(vec3{cab[2]}, benday::raised(state.world.truck.pose.forward)),
                  0.01f);
    }
}

} // namespace
} // namespace oddjobs::bin_day
