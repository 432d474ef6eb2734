#include "benday/core/clock.hpp"
#include "benday/sound/repertoire.hpp"
#include "oddjobs/jobs/sundae_drive/view/drive_sounds.hpp"
#include "sundae_drive/staged.hpp"
#include "support/listening.hpp"

namespace oddjobs::sundae_drive {
namespace {

using namespace listening;
using benday::Soundscape;

constexpr int happenings = happening_count;

class DriveSoundsTest : public testing::Test {
protected:
    Soundscape listen(bool has_ticked = true) {
        Soundscape heard;
        sounds.advance(state, {.has_ticked = has_ticked});
        sounds.listen(heard, state);
        return heard;
    }

    void happen(int what) {
        sounds.react(state, {static_cast<Happening>(what), state.truck.body.position, 0, 0, 8});
    }

    benday::Repertoire repertoire{project_folder() / "data/sounds"};
    State state = staged::street("sound", 1);
    DriveSounds sounds;
};

TEST_F(DriveSoundsTest, EveryHappeningHasAnEffect) {
    for (int what = 0; what < happenings; ++what) {
        happen(what);
        const std::string name = listen().cues.at(0).name;
        EXPECT_THAT(repertoire.effects(), testing::Contains(name));
    }
}

TEST_F(DriveSoundsTest, TheEngineFollowsSpeedAndRestsBehindACard) {
    const benday::Sound idling = listen().hums.at(0);
    state.truck.body.velocity = state.truck.body.forward * state.tuning.truck.top_speed;
    EXPECT_GT(listen().hums.at(0).pitch, 1.5f * idling.pitch);
    state.truck.is_skidding = true;
    EXPECT_EQ(listen().hums.at(1).name, "skid");
    EXPECT_THAT(listen(false).hums, testing::IsEmpty());
}

TEST_F(DriveSoundsTest, AMinuteIsNeverSilentAndNeverClips) {
    benday::Mixer mixer;
    for (const std::string& name : repertoire.effects()) {
        mixer.add_effect(name, repertoire.make_effect(name));
    }
    const benday::Clip calm = repertoire.make_tune("sundae");
    const benday::Clip jingle = repertoire.make_tune("sundae_jingle");
    ASSERT_EQ(calm.length(), jingle.length()) << "Or else the mixer would not keep them in time";
    mixer.add_tune("sundae", calm);
    mixer.add_tune("sundae_jingle", jingle);

    Samples mix;
    for (int tick = 0; tick < benday::to_ticks(60); ++tick) {
        state.truck.plays_jingle = tick / 900 % 2 == 1;
        state.truck.is_skidding = tick % 600 > 540;
        state.truck.body.velocity = state.truck.body.forward * (tick % 600 / 40.0f);
        if (tick > 1800 && tick % 20 == 0) {
            happen(tick / 20 % happenings);
        }
        mixer.play(listen());
        const Samples samples = next_of(mixer, benday::seconds_per_tick);
        mix.insert(mix.end(), samples.begin(), samples.end());
    }
    std::printf("Average %.1f dB, quietest second %.1f dB, peak %.2f\n", decibels_of(mix),
                quietest_second_of(mix), peak_of(mix));
    EXPECT_GT(quietest_second_of(mix), -38);
    EXPECT_NEAR(decibels_of(mix), -24, 3);
    EXPECT_LT(peak_of(mix), 0.9f);
}

TEST(DriveMix, ATuneOfTheSameLengthComesInAtTheSamePlace) {
    const benday::Repertoire repertoire(project_folder() / "data/sounds");
    const benday::Clip clip = repertoire.make_effect("van_engine");
    std::array<Samples, 2> heard;
    for (const int switches : {0, 1}) {
        benday::Mixer mixer;
        mixer.add_tune("first", clip);
        mixer.add_tune("second", clip);
        mixer.play({.music = "first"});
        next_of(mixer, 0.37);
        mixer.play({.music = switches == 1 ? "second" : "first"});
        next_of(mixer, 2);
        heard.at(switches) = next_of(mixer, 0.1);
    }
    EXPECT_GT(peak_of(heard[0]), 0);
    EXPECT_TRUE(heard[0] == heard[1]);
}

} // namespace
} // namespace oddjobs::sundae_drive
