#include "benday/core/clock.hpp"
#include "benday/sound/repertoire.hpp"
#include "bin_day/fixtures.hpp"
#include "oddjobs/jobs/bin_day/bot/crew_bot.hpp"
#include "oddjobs/jobs/bin_day/rules/score.hpp"
#include "oddjobs/jobs/bin_day/rules/truck.hpp"
#include "oddjobs/jobs/bin_day/view/round_sounds.hpp"
#include "support/listening.hpp"

#include <set>

namespace oddjobs::bin_day {
namespace {

using namespace listening;
using benday::Sound;
using benday::Soundscape;
using testing::Contains;
using testing::IsEmpty;

const benday::Repertoire& shipped_repertoire() {
    static const benday::Repertoire repertoire(shipped_folders().data / "sounds");
    return repertoire;
}

/// A level whose state the tests set by hand. Whatever is heard of it must be in data/sounds.
class RoundSoundsTest : public testing::Test {
protected:
    RoundSoundsTest() {
        sounds.advance(state);
    }

    Soundscape listen(bool is_in_prologue = false) {
        Soundscape heard;
        sounds.listen(heard, state, is_in_prologue);
        for (const std::vector<Sound>& list : {heard.cues, heard.hums}) {
            for (const Sound& sound : list) {
                EXPECT_THAT(shipped_repertoire().effects(), Contains(sound.name));
            }
        }
        if (!heard.music.empty()) {
            EXPECT_THAT(shipped_repertoire().tunes(), Contains(heard.music));
        }
        return heard;
    }

    Soundscape tick() {
        ++state.ledger.tick;
        ++state.world.clock;
        sounds.advance(state);
        return listen();
    }

    /// With no loudness if it is not heard.
    Sound hum(const std::string& name) {
        const Soundscape heard = tick();
        const auto found = std::ranges::find(heard.hums, name, &Sound::name);
        return found != heard.hums.end() ? *found : Sound{.loudness = 0};
    }

    vec2 right_of_truck(float metres) const {
        return state.world.truck.pose.position + screen_right * metres;
    }

    State state = starting_state(level_for(options_for("sound", 2, 3)));
    RoundSounds sounds;
};

TEST_F(RoundSoundsTest, EveryHappeningHasAnEffectOfItsOwn) {
    std::set<std::string> names;
    for (int what = 0; what < happening_count; ++what) {
        sounds.react(state, {static_cast<Happening>(what)});
        EXPECT_TRUE(names.insert(listen().cues.at(0).name).second);
    }
}

TEST_F(RoundSoundsTest, CuesArePannedAndVariedAndPayRings) {
    sounds.react(state, {Happening::thrown, right_of_truck(-10)});
    sounds.react(state, {.what = Happening::emptied, .position = right_of_truck(10), .pay = 10});
    const std::vector<Sound> cues = listen().cues;
    ASSERT_EQ(cues.size(), 3);
    EXPECT_LT(cues[0].pan, -0.3);
    EXPECT_GT(cues[1].pan, 0.3);
    EXPECT_NE(cues[0].pitch, cues[1].pitch);
    EXPECT_EQ(cues[2].name, "paid");
    EXPECT_THAT(listen().cues, IsEmpty());
}

TEST_F(RoundSoundsTest, CuesDoNotPileUpWhenNobodyListens) {
    for (int count = 0; count < 1000; ++count) {
        sounds.react(state, {Happening::dashed});
        sounds.advance(state);
    }
    EXPECT_EQ(listen().cues.size(), benday::ticks_per_second / 3);
}

TEST_F(RoundSoundsTest, TheEngineFollowsSpeedAndRestsBehindACard) {
    const Sound idling = hum("engine");
    state.world.truck.speed = state.tuning().truck.speed;
    const Sound driving = hum("engine");
    EXPECT_GT(idling.loudness, 0);
    EXPECT_GT(driving.loudness, idling.loudness);
    EXPECT_GT(driving.pitch, idling.pitch * 1.3);
    sounds.advance(state);
    EXPECT_THAT(listen().hums, IsEmpty());
}

TEST_F(RoundSoundsTest, OnlyANearBurningFireCrackles) {
    state.world.fires = {{.position = right_of_truck(8), .size = 1}};
    EXPECT_EQ(hum("fire").loudness, 0);
    state.world.fires[0].state = FireState::burning;
    EXPECT_GT(hum("fire").pan, 0);
    state.world.fires[0].position = right_of_truck(60);
    EXPECT_EQ(hum("fire").loudness, 0);
}

TEST_F(RoundSoundsTest, TheTapeWhinesHigherAsItRunsAway) {
    EXPECT_EQ(hum("tape_whine").loudness, 0);
    state.ledger.is_rewinding = true;
    const Sound calm = hum("tape_whine");
    state.ledger.runaway = 1;
    EXPECT_GT(calm.loudness, 0);
    EXPECT_GT(hum("tape_whine").pitch, 2 * calm.pitch);
}

TEST_F(RoundSoundsTest, TheLastTenSecondsTick) {
    state.world.clock = state.level->limit_ticks - 15 * benday::ticks_per_second;
    int ticks = 0;
    while (state.world.clock + 1 < state.level->limit_ticks) {
        ticks += static_cast<int>(std::ranges::count(tick().cues, "tick", &Sound::name));
    }
    EXPECT_EQ(ticks, 10);
}

TEST_F(RoundSoundsTest, AnIncentiveChimesOnce) {
    state.world.tally.long_throws = 1000;
    state.world.tally.passes = 1000;
    for (const Work work : {Work::bin, Work::skip, Work::fire, Work::pest}) {
        state.world.tally.done[work] = 1000;
    }
    EXPECT_EQ(tick().cues.at(0).name, "incentive_met");
    EXPECT_THAT(tick().cues, IsEmpty());
}

TEST_F(RoundSoundsTest, TheProloguePlaysItsCuesInOrderAndNoMusic) {
    std::vector<std::string> names;
    std::size_t ticks_of_humming = 0;
    for (int count = 0; count < benday::to_ticks(6); ++count) {
        sounds.advance(state);
        const Soundscape heard = listen(true);
        std::ranges::transform(heard.cues, std::back_inserter(names), &Sound::name);
        ticks_of_humming += heard.hums.size();
        ASSERT_EQ(heard.music, "");
    }
    EXPECT_THAT(names, testing::ElementsAre("portal_opened", "lorry_flew", "lorry_landed",
                                            "portal_closed"));
    EXPECT_GT(ticks_of_humming, benday::to_ticks(3));
    EXPECT_EQ(listen().music, "town");
}

TEST_F(RoundSoundsTest, ASkippedPrologueFallsSilent) {
    listen(true);
    listen(false);
    for (int count = 0; count < benday::to_ticks(6); ++count) {
        ASSERT_THAT(tick().cues, IsEmpty());
    }
}

TEST_F(RoundSoundsTest, MusicFollowsPlaceAndStoryAndStopsAtTheEnd) {
    const auto village = std::make_shared<Town>(state.town());
    village->place = Place::village;
    const auto level = std::make_shared<Level>(*state.level);
    level->town = village;
    state.level = level;
    EXPECT_EQ(tick().music, "village");
    EXPECT_EQ(hum("rain").loudness, 0);
    level->extras.story = Story::storm;
    EXPECT_EQ(tick().music, "storm");
    EXPECT_GT(hum("rain").loudness, 0);
    state.world.ending = Ending::out_of_time;
    EXPECT_EQ(tick().music, "");
}

TEST(ShellSounds, AreAllInTheRepertoire) {
    EXPECT_THAT(shipped_repertoire().effects(),
                testing::IsSupersetOf({"menu_move", "menu_choose", "menu_back", "menu_refuse",
                                       "page_turn", "join", "count", "go", "win", "pass", "lose",
                                       "stamp", "buy", "unlock", "camera"}));
}

TEST(RoundMix, IsNeverSilentAndHardlyNeedsTheLimiter) {
    benday::Mixer mixer;
    for (const std::string& name : shipped_repertoire().effects()) {
        mixer.add_effect(name, shipped_repertoire().make_effect(name));
    }
    mixer.add_tune("town", shipped_repertoire().make_tune("town"));
    State state = starting_state(level_for(options_for("din", 4, 6)));
    std::vector<std::unique_ptr<benday::Bot>> bots(4);
    for (int seat = 0; seat < 4; ++seat) {
        bots[seat] = make_crew_bot(state, seat, benday::Skill::sharp);
    }

    RoundSounds sounds;
    Samples mix;
    while (state.world.ending == Ending::not_yet) {
        step(state, std::array{bots[0]->decide({}), bots[1]->decide({}), bots[2]->decide({}),
                               bots[3]->decide({})});
        for (const Event& event : state.ledger.events) {
            sounds.react(state, event);
        }
        sounds.advance(state);
        Soundscape soundscape;
        sounds.listen(soundscape, state, false);
        mixer.play(soundscape);
        const Samples samples = next_of(mixer, benday::seconds_per_tick);
        mix.insert(mix.end(), samples.begin(), samples.end());
    }
    std::printf("Average %.1f dB, quietest second %.1f dB, peak %.2f\n", decibels_of(mix),
                quietest_second_of(mix), peak_of(mix));
    EXPECT_GT(state.ledger.events.total(), 100);
    EXPECT_GT(quietest_second_of(mix), -35);
    EXPECT_NEAR(decibels_of(mix), -22, 3);
    EXPECT_LE(peak_of(mix), benday::Mixer::ceiling);
    EXPECT_LT(std::ranges::count_if(mix, [](Stereo sample) { return size_of(sample) > 0.9f; }), 50);
}

} // namespace
} // namespace oddjobs::bin_day
