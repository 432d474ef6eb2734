#include "benday/core/files.hpp"
#include "benday/platform/speaker.hpp"
#include "benday/sound/repertoire.hpp"
#include "kit/sound_device.hpp"
#include "support/listening.hpp"
#include "support/support.hpp"

#include <fmt/core.h>

#include <bit>
#include <thread>

namespace benday {
namespace {

using namespace listening;

/// A sine at half of full scale: 200 Hz in the first channel, 300 Hz in the second, and so on.
struct Tone {
    int rate = 44'100;
    int channels = 1;
    int bits = 16;
    bool is_float = false;
    double seconds = 0.1;
};

std::string little_endian(std::int64_t number, int size) {
    std::string bytes;
    for (int place = 0; place < size; ++place) {
        bytes += static_cast<char>(number >> (8 * place));
    }
    return bytes;
}

std::string riff_chunk(const std::string& name, const std::string& body) {
    return name + little_endian(std::ssize(body), 4) + body + std::string(body.size() % 2, '\0');
}

std::string wav_of(const Tone& tone) {
    const int size = tone.bits / 8;
    std::string data;
    for (int frame = 0; frame < std::lround(tone.seconds * tone.rate); ++frame) {
        for (int channel = 0; channel < tone.channels; ++channel) {
            const double turns = (200.0 + 100 * channel) * frame / tone.rate;
            const double sample = std::sin(2 * std::numbers::pi * turns) / 2;
            const std::int64_t whole =
                std::llround(std::ldexp(sample, tone.bits - 1)) + (size == 1 ? 128 : 0);
            const auto floating = std::bit_cast<std::int32_t>(static_cast<float>(sample));
            data += little_endian(tone.is_float ? floating : whole, size);
        }
    }
    const int frame_size = size * tone.channels;
    const std::string format = little_endian(tone.is_float ? 3 : 1, 2) +
                               little_endian(tone.channels, 2) + little_endian(tone.rate, 4) +
                               little_endian(std::int64_t{tone.rate} * frame_size, 4) +
                               little_endian(frame_size, 2) + little_endian(tone.bits, 2);
    return riff_chunk("RIFF", "WAVE" + riff_chunk("JUNK", "odd") + riff_chunk("fmt ", format) +
                                  riff_chunk("data", data));
}

/// What ffmpeg writes to a pipe.
std::string encoded(const Tone& tone, std::string_view options = "-c:a libvorbis -f ogg") {
    const Scratch scratch;
    const std::string input = scratch.write("in.wav", wav_of(tone)).string();
    const std::string line =
        fmt::format("ffmpeg -v error -i '{0}' {1} - >'{0}.out'", input, options);
    EXPECT_EQ(std::system(line.c_str()), 0);
    return read_bytes(input + ".out", 10 * megabyte);
}

Samples decoded(const std::string& file, std::string_view bytes) {
    const Scratch scratch;
    scratch.write(file, bytes);
    return samples_of(Repertoire(scratch.folder()).make_effect("it"));
}

std::string refusal_of(const std::string& file, std::string_view bytes) {
    const Scratch scratch;
    scratch.write(file, bytes);
    return error_of([&] { Repertoire{scratch.folder()}; });
}

Samples sides_swapped(Samples samples) {
    for (Stereo& sample : samples) {
        std::swap(sample.x, sample.y);
    }
    return samples;
}

TEST(SoundFile, AnyWavKeepsItsLengthPitchLevelAndSides) {
    for_all([] {
        const int kind = any_int(1, 5);
        const Tone tone{.rate = 10 * any_int(400, 19'200),
                        .channels = any_int(1, 2),
                        .bits = 8 * std::min(kind, 4),
                        .is_float = kind == 5};
        const Samples samples = decoded("it.WaV", wav_of(tone));
        require(std::abs(std::ssize(samples) - 4410) <= 1, "it lasts as long");
        require(std::abs(strength_at(samples, 200) - 0.5) < 0.02, "the left is the first channel");
        require(strength_at(samples, 300) < 0.01, "the sides stay apart");
        const double right = strength_at(sides_swapped(samples), 100 + 100 * tone.channels);
        require(std::abs(right - 0.5) < 0.02, "the right is the last channel");
    });
}

TEST(SoundFile, ALongOneStaysCleanToItsEnd) {
    const Samples samples = decoded("it.wav", wav_of({.rate = 8000, .seconds = 20}));
    ASSERT_EQ(samples.size(), 20 * samples_per_second);
    const std::span late = std::span(samples).last(samples_per_second).first(4410);
    EXPECT_NEAR(strength_at(late, 200), 0.5, 0.01);
    EXPECT_LT(largest_step_of(late), 0.016);
}

TEST(SoundFile, OggVorbisAndPipedWavPlayLikeTheirSource) {
    const Tone tone{.rate = 48'000, .channels = 2, .seconds = 0.5};
    const std::string tag = "TAG" + std::string(125, ' ');
    for (const std::string& bytes : {encoded(tone) + tag, encoded(tone, "-c:a pcm_s24le -f wav")}) {
        const Samples samples = decoded("it.OGG", bytes);
        EXPECT_EQ(samples.size(), 22'050);
        EXPECT_NEAR(strength_at(samples, 200), 0.5, 0.02);
        EXPECT_NEAR(strength_at(sides_swapped(samples), 300), 0.5, 0.02);
    }
}

TEST(SoundFile, SurroundFoldsToStereoAlikeFromWavAndOgg) {
    for (const int channels : {6, 8}) {
        const Tone tone{.channels = channels, .seconds = 0.5};
        const Samples wav = decoded("it.wav", wav_of(tone));
        const Samples ogg = decoded("it.ogg", encoded(tone));
        for (int hertz = 200; hertz <= 100 * channels; hertz += 200) {
            EXPECT_GT(strength_at(wav, hertz), 0.03) << hertz;
            EXPECT_NEAR(strength_at(ogg, hertz), strength_at(wav, hertz), 0.01) << hertz;
        }
        EXPECT_LT(strength_at(ogg, 300), 0.01);
    }
}

TEST(SoundFile, FaultsNameTheFileAndTheCause) {
    const std::string wav = wav_of({});
    EXPECT_THAT(refusal_of("a.wav", ""), HasSubstr("a.wav: is no WAV or Ogg Vorbis file"));
    EXPECT_THAT(refusal_of("a.wav", wav.substr(0, 999)), HasSubstr("a.wav: is cut short"));
    EXPECT_THAT(refusal_of("a.wav", riff_chunk("RIFF", "WAVE")), HasSubstr("cannot be read as"));
    EXPECT_THAT(refusal_of("a.wav", wav_of({.seconds = 0})), HasSubstr("holds no sound"));
    EXPECT_THAT(refusal_of("a.wav", wav_of({.channels = 9})),
                HasSubstr("9 channels, and the limit"));
    EXPECT_THAT(refusal_of("a.wav", wav_of({.rate = 500})), HasSubstr("from 1000 to 384000"));
    EXPECT_THAT(refusal_of("a.wav", wav_of({.rate = 1000, .bits = 8, .seconds = 601})),
                HasSubstr("lasts 601 seconds, and the limit is 600"));
    EXPECT_THAT(refusal_of("a.ogg", encoded({}, "-c:a libopus -f ogg")), HasSubstr("Opus"));
}

TEST(SoundFile, AnyDamageToAnOggIsFoundAtTheStart) {
    const std::string ogg = encoded({});
    EXPECT_THAT(refusal_of("a.ogg", ogg + ogg), HasSubstr("a.ogg: holds more than one stream"));
    for_all([&] {
        const int place = any_int(0, static_cast<int>(ogg.size()) - 1);
        std::string spoilt = ogg;
        spoilt[place] = static_cast<char>(spoilt[place] + any_int(1, 255));
        for (const std::string& bytes : {spoilt, ogg.substr(0, place)}) {
            require(refusal_of("a.ogg", bytes).find("a.ogg: ") != std::string::npos, "it is named");
        }
    });
}

TEST(SoundFile, AWavWithAnySpoiltHeaderIsRefusedOrPlays) {
    for_all([] {
        std::string wav = wav_of({.rate = 8000, .seconds = 0.01});
        wav[any_int(0, 55)] = static_cast<char>(any_int(0, 255));
        const std::string refusal = refusal_of("it.wav", wav);
        require(refusal == "no error" ? !decoded("it.wav", wav).empty()
                                      : refusal.find("it.wav: ") != std::string::npos,
                refusal);
    });
}

TEST(SoundFile, TwoSourcesOfOneNameAreRefused) {
    const auto refusal_beside = [](const std::string& file, std::string_view text) {
        const Scratch scratch;
        scratch.write("pop.WAV", wav_of({}));
        scratch.write("._pop.wav", "what macOS leaves in an archive");
        scratch.write(file, text);
        return error_of([&] { Repertoire{scratch.folder()}; });
    };
    EXPECT_EQ(refusal_beside("pop.txt", "its licence"), "no error");
    EXPECT_THAT(refusal_beside("pop.ogg", ""), HasSubstr("pop.ogg: pop.WAV has the name"));
    EXPECT_THAT(refusal_beside("pop.score", ""), HasSubstr("pop.score: pop.WAV has the name"));
    EXPECT_THAT(refusal_beside("effects.toml", "[pop]\nlayers = [{}]"),
                HasSubstr("pop.WAV: a recipe in effects.toml has the name"));
}

TEST(Speaker, PlaysAFileAsACueOfTheFirstFrameAsAHumAndAsMusic) {
    const Scratch scratch;
    scratch.write("short.wav", wav_of({.seconds = 0.2}));
    scratch.write("long.wav", wav_of({.rate = 8000, .seconds = 11}));
    const Variable driver("SDL_AUDIODRIVER", "disk");
    for (Soundscape soundscape : {Soundscape{.cues = {{"short"}}}, Soundscape{.cues = {{"long"}}},
                                  Soundscape{.hums = {{"long"}}}, Soundscape{.music = "short"}}) {
        const std::filesystem::path file = scratch.write("mix.raw", "");
        const Variable output("SDL_DISKAUDIOFILE", file.string());
        Speaker speaker(scratch.folder());
        for (int frame = 0; frame < 3000 && peak_of(samples_in(file)) < 0.1; ++frame) {
            speaker.play(soundscape);
            soundscape.cues.clear();
            std::this_thread::sleep_for(std::chrono::milliseconds(20));
        }
        EXPECT_GE(peak_of(samples_in(file)), 0.1);
    }
}

TEST(Speaker, ReportsEachUnknownNameOnceAndRefusesDamageDeviceOrNoDevice) {
    for (const char* name : {"dummy", "no-such-driver"}) {
        const Scratch scratch;
        scratch.write("pop.wav", wav_of({}));
        const Variable driver("SDL_AUDIODRIVER", name);
        Speaker speaker(scratch.folder());
        testing::internal::CaptureStderr();
        for (int frame = 0; frame < 3; ++frame) {
            speaker.play({.cues = {{"pop"}, {"Pop"}}, .hums = {{"whirr"}}, .music = "waltz"});
            speaker.play({});
        }
        const std::string report = testing::internal::GetCapturedStderr();
        EXPECT_EQ(std::ranges::count(report, '\n'), 3) << report;
        EXPECT_THAT(report, testing::ContainsRegex("no cue .Pop.*no hum .whirr.*no music .waltz"));

        scratch.write("bad.ogg", "OggS");
        EXPECT_THAT(error_of([&] { Speaker{scratch.folder()}; }),
                    HasSubstr("bad.ogg: is cut short"));
    }
}

} // namespace
} // namespace benday
