#include "benday/platform/speaker.hpp"
#include "kit/sound_device.hpp"
#include "support/listening.hpp"
#include "support/support.hpp"

#include <cstdlib>
#include <limits>
#include <thread>

namespace benday {
namespace {

using namespace listening;

/// One second, at an amplitude of a half.
Clip tone(double hertz) {
    Samples samples(samples_per_second);
    for (int index = 0; index < samples_per_second; ++index) {
        const double angle = 2 * std::numbers::pi * hertz * index / samples_per_second;
        samples[index] = Stereo(static_cast<float>(std::sin(angle) / 2));
    }
    return Clip(samples);
}

Mixer mixer_of_tones() {
    Mixer mixer;
    mixer.add_effect("low", tone(100));
    mixer.add_effect("high", tone(300));
    mixer.add_tune("first", tone(50));
    mixer.add_tune("second", tone(70));
    next_of(mixer, 0.1);
    return mixer;
}

TEST(Mixer, PlaysACueOnceAtItsPitchLoudnessAndPan) {
    Mixer mixer = mixer_of_tones();
    mixer.play({.cues = {{.name = "low", .loudness = 0.5f, .pan = -1, .pitch = 2}}});
    const Samples cue = next_of(mixer, 0.5);
    EXPECT_NEAR(strength_at(cue, 200), 0.25 * std::numbers::sqrt2, 0.01);
    EXPECT_TRUE(std::ranges::all_of(cue, [](Stereo sample) { return sample.y == 0; }));
    EXPECT_EQ(peak_of(next_of(mixer, 1)), 0);
}

TEST(Mixer, LoopsAHumWhileItIsListedAndEasesItInAndOut) {
    Mixer mixer = mixer_of_tones();
    mixer.play({.hums = {{"low"}}});
    EXPECT_LT(peak_of(next_of(mixer, 0.003)), 0.05);
    EXPECT_LT(largest_step_of(next_of(mixer, 3)), 0.01);
    mixer.play({.hums = {{.name = "low", .pitch = 1.5f}}});
    EXPECT_LT(largest_step_of(next_of(mixer, 1)), 0.015);
    EXPECT_NEAR(strength_at(next_of(mixer, 0.2), 150), 0.5, 0.02);
    mixer.play({});
    EXPECT_GT(peak_of(next_of(mixer, 0.02)), 0.3);
    next_of(mixer, 1);
    EXPECT_EQ(peak_of(next_of(mixer, 0.1)), 0);
}

TEST(Mixer, CrossFadesTheMusic) {
    Mixer mixer = mixer_of_tones();
    mixer.play({.music = "first"});
    next_of(mixer, 2);
    mixer.play({.music = "second"});
    const Samples crossing = next_of(mixer, 1);
    EXPECT_GT(strength_at(crossing, 50), 0.2);
    EXPECT_GT(strength_at(crossing, 70), 0.2);
    EXPECT_LT(largest_step_of(crossing), 0.01);
    next_of(mixer, 1);
    const Samples after = next_of(mixer, 1);
    EXPECT_LT(strength_at(after, 50), 0.001);
    EXPECT_NEAR(strength_at(after, 70), 0.5, 0.01);
}

TEST(Mixer, HasAVolumeForEffectsAndOneForMusic) {
    Mixer mixer = mixer_of_tones();
    mixer.set_volumes(0, 0.5f);
    mixer.play({.hums = {{"low"}}, .music = "first"});
    next_of(mixer, 2);
    const Samples samples = next_of(mixer, 1);
    EXPECT_LT(strength_at(samples, 100), 0.001);
    EXPECT_NEAR(strength_at(samples, 50), 0.125, 0.005);
}

TEST(Mixer, StartsATuneThatArrivesLateAndIgnoresUnknownNames) {
    Mixer mixer;
    const Soundscape soundscape{.cues = {{"what"}}, .hums = {{"which"}}, .music = "late"};
    mixer.play(soundscape);
    EXPECT_EQ(peak_of(next_of(mixer, 0.1)), 0);
    mixer.add_tune("late", tone(50));
    mixer.play(soundscape);
    EXPECT_GT(peak_of(next_of(mixer, 1)), 0.3);
}

TEST(Mixer, FadesOutATuneThatIsRemoved) {
    Mixer mixer = mixer_of_tones();
    mixer.play({.music = "first"});
    next_of(mixer, 3);
    mixer.remove_tune("first");
    mixer.play({.music = "first"});
    EXPECT_GT(peak_of(next_of(mixer, 0.1)), 0.3);
    next_of(mixer, 3);
    EXPECT_EQ(peak_of(next_of(mixer, 0.1)), 0);
}

TEST(Mixer, StaysUnderItsCeilingWhateverItIsAsked) {
    const Mixer fresh = mixer_of_tones();
    const auto any_number = [] {
        constexpr float not_a_number = std::numeric_limits<float>::quiet_NaN();
        return any_int(0, 20) == 20 ? not_a_number : any_float(-2, 20);
    };
    for_all([&] {
        Mixer mixer = fresh;
        Soundscape soundscape{.music = "first"};
        for (int count = any_int(1, 40); count > 0; --count) {
            const char* name = any_int(0, 1) == 0 ? "low" : "high";
            auto& sounds = any_int(0, 3) == 0 ? soundscape.hums : soundscape.cues;
            sounds.push_back({name, any_number(), any_number(), any_number()});
        }
        mixer.play(soundscape);
        const auto is_under = [](Stereo sample) {
            return std::abs(sample.x) <= Mixer::ceiling && std::abs(sample.y) <= Mixer::ceiling;
        };
        require(std::ranges::all_of(next_of(mixer, 0.2), is_under), "every sample is in range");
    });
}

TEST(Mixer, TurnsDownWhatIsTooLoudInsteadOfCuttingItOff) {
    Mixer mixer = mixer_of_tones();
    mixer.play({.hums = {{.name = "low", .loudness = 4}}});
    next_of(mixer, 1);
    const Samples samples = next_of(mixer, 1);
    EXPECT_GT(strength_at(samples, 100), 0.9);
    EXPECT_LT(strength_at(samples, 300), 0.02);
}

/// Plays through SDL's driver that writes to a file, until the file has sound in it.
Samples recording_of(const Soundscape& soundscape) {
    constexpr int most_frames = 3000;
    const Scratch scratch;
    const std::filesystem::path file = scratch.folder() / "mix.raw";
    const Variable driver("SDL_AUDIODRIVER", "disk");
    const Variable output("SDL_DISKAUDIOFILE", file.string());
    Speaker speaker(project_folder() / "data/sounds");
    EXPECT_TRUE(speaker.has_device());
    for (int frame = 0; frame < most_frames && peak_of(samples_in(file)) < 0.05; ++frame) {
        speaker.play(soundscape);
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
    }
    return samples_in(file);
}

TEST(Speaker, SendsEffectsAndMusicToTheDevice) {
    for (const Soundscape& soundscape :
         {Soundscape{.cues = {{"buy"}}}, Soundscape{.music = "menu"}}) {
        const float peak = peak_of(recording_of(soundscape));
        EXPECT_GE(peak, 0.05);
        EXPECT_LE(peak, Mixer::ceiling);
    }
}

TEST(Speaker, CarriesOnWithNoDriverOrNoDevice) {
    const Scratch scratch;
    const Variable output("SDL_DISKAUDIOFILE", (scratch.folder() / "missing/mix.raw").string());
    for (const char* name : {"no-such-driver", "disk"}) {
        const Variable driver("SDL_AUDIODRIVER", name);
        Speaker speaker(project_folder() / "data/sounds");
        EXPECT_FALSE(speaker.has_device());
        speaker.set_volumes({.effects = 0.5f});
        speaker.play({.cues = {{"go"}}, .hums = {{"engine"}}, .music = "town"});
    }
}

TEST(Speaker, OpensADeviceAgainOnceItIsLost) {
    const Scratch scratch;
    const std::filesystem::path file = scratch.write("mix.raw", "");
    const Variable driver("SDL_AUDIODRIVER", "disk");
    const Variable failing("SDL_DISKAUDIOFILE", "/dev/full");
    Speaker speaker(project_folder() / "data/sounds");
    const auto wait_while = [](const std::function<bool()>& holds) {
        for (int frame = 0; frame < 3000 && holds(); ++frame) {
            std::this_thread::sleep_for(std::chrono::milliseconds(20));
        }
    };
    wait_while([&] { return speaker.has_device(); });
    ASSERT_FALSE(speaker.has_device());

    const Variable working("SDL_DISKAUDIOFILE", file.string());
    wait_while([&] {
        speaker.play({.cues = {{"buy"}}});
        return peak_of(samples_in(file)) < 0.05;
    });
    EXPECT_GE(peak_of(samples_in(file)), 0.05);
}

} // namespace
} // namespace benday
