#include "benday/sound/internal/score.hpp"
#include "benday/sound/repertoire.hpp"
#include "support/listening.hpp"
#include "support/support.hpp"

#include <fmt/core.h>

namespace benday {
namespace {

using namespace listening;
using testing::ElementsAre;

constexpr std::string_view flute = "[flute]\nlayers = [{ wave = 'sine' }]\n";

Repertoire repertoire_of(std::string_view effects, std::string_view score = "") {
    const Scratch scratch;
    scratch.write("effects.toml", effects);
    scratch.write("instruments.toml", flute);
    if (!score.empty()) {
        scratch.write("air.score", score);
    }
    return Repertoire(scratch.folder());
}

Samples effect_of(std::string_view layer) {
    const std::string recipe = fmt::format("[it]\nlevel = -20\nlayers = [{{ {} }}]", layer);
    return samples_of(repertoire_of(recipe).make_effect("it"));
}

/// Each note as "step+steps:pitches".
std::vector<std::string> notes_in(std::string_view text) {
    const Scratch scratch;
    const sound::Score score = sound::read_score(scratch.write("air.score", text), {{"flute", {}}});
    std::vector<std::string> notes;
    for (const sound::Note& note : score.notes) {
        std::string& line = notes.emplace_back(fmt::format("{}+{}:", note.step, note.steps));
        for (const int pitch : note.pitches) {
            line += fmt::format(" {}", pitch);
        }
    }
    return notes;
}

TEST(Recipe, SoundsAtItsPitchLevelAndLength) {
    const Samples samples = effect_of("notes = 'A5', length = 1, release = 0.01");
    EXPECT_NEAR(static_cast<double>(samples.size()), 1.01 * samples_per_second, 1);
    EXPECT_NEAR(decibels_of(samples), -20, 0.2);
    EXPECT_NEAR(strength_at(samples, 880), 0.1 * std::numbers::sqrt2, 0.003);
}

TEST(Recipe, HighSawsDoNotAlias) {
    // Its ninth harmonic, at 36 kHz, would fold back to 8.1 kHz.
    const Samples samples = effect_of("wave = 'saw', pitch = 4000, length = 1");
    EXPECT_GT(strength_at(samples, 8000), 0.03);
    EXPECT_LT(strength_at(samples, 8100), 0.0001);
}

TEST(Recipe, PluckedStringsAreInTune) {
    for (const double hertz : {110.0, 440.0, 1175.0}) {
        const Samples samples =
            effect_of(fmt::format("wave = 'pluck', pitch = {}, length = 1", hertz));
        EXPECT_GT(strength_at(samples, hertz), strength_at(samples, hertz * 1.002));
        EXPECT_GT(strength_at(samples, hertz), strength_at(samples, hertz / 1.002));
    }
}

TEST(Recipe, FiltersKeepTheirOwnBand) {
    const auto tilt_with = [](std::string_view filter) {
        const Samples samples =
            effect_of(fmt::format("wave = 'saw', pitch = 200, length = 1, {} = 1000", filter));
        return strength_at(samples, 4000) / strength_at(samples, 200) * 20;
    };
    EXPECT_LT(tilt_with("low_pass"), 0.1);
    EXPECT_GT(tilt_with("high_pass"), 10);
    EXPECT_NEAR(tilt_with("band_pass"), 1.2, 0.2);
}

TEST(Recipe, AnyLayerStartsAndEndsInSilenceAndNeverClips) {
    constexpr std::array waves{"sine",  "triangle", "square", "saw",
                               "pulse", "pluck",    "noise",  "crackle"};
    for_all([&] {
        std::string layer = fmt::format("wave = '{}', length = 0.05", waves.at(any_int(0, 7)));
        layer += fmt::format(", pitch = [{}, 500]", any_int(1, 16'000));
        layer += fmt::format(", notes = 'C{}'", any_int(0, 8));
        layer += fmt::format(", low_pass = [{}, 20, 16000]", any_int(20, 16'000));
        layer += fmt::format(", resonance = {}", any_int(1, 20));
        layer += fmt::format(", vibrato = [9, {}]", any_int(0, 12));
        const Samples samples = effect_of(layer);
        require(peak_of(samples) <= 0.8f, "it has headroom");
        require(size_of(samples.front()) + size_of(samples.back()) < 0.001f, "it does not click");
    });
}

TEST(Recipe, FaultsNameTheFileTheLineAndTheCause) {
    const std::vector<std::pair<std::string, std::string>> faults{
        {"[a]\nlevel = = 3", "effects.toml:2: "},
        {"a = 1", "effects.toml:1: 'a' must be a table"},
        {"\n[a]\nlevel = -3", "effects.toml:2: layers must be a list of 1 to 32"},
        {"[a]\nlevel = 3\nlayers = [{}]", ":2: level must be a number from -60 to 0"},
        {"[a]\nlayers = [\n{},\n{ pich = 3 }]", ":4: 'pich' is not a known key"},
        {"[a]\nlayers = [{ wave = 'cosine' }]", ":2: wave must be sine, triangle"},
        {"[a]\nlayers = [{ wave = 2 }]", ":2: wave must be text in quotes"},
        {"[a]\nlayers = [{ pitch = [9, nan] }]", ":2: pitch must be a number from 1 to 16000"},
        {"[a]\nlayers = [{ gain = true }]", ":2: gain must be a number"},
        {"[a]\nlayers = [{ notes = 'C4 H4' }]", ":2: 'H4' is not a note"},
        {"[a]\nlayers = [{ tremolo = 5 }]", ":2: tremolo must be [hertz, depth up to 1]"}};
    for (const auto& fault : faults) {
        EXPECT_THAT(error_of([&] { repertoire_of(fault.first); }), HasSubstr(fault.second));
    }
    EXPECT_THAT(error_of([] { Repertoire("nowhere"); }), HasSubstr("nowhere: cannot be listed"));
}

TEST(Score, WritesOutTiesRestsChordsAndRepeats) {
    EXPECT_THAT(notes_in("steps 4\npart p flute\nsection A\np | C4 - . Eb4+G4 | - F#4\nplay A"),
                ElementsAre("0+2: 60", "3+3: 63 67", "6+2: 66"));
    EXPECT_THAT(notes_in("steps 2\npart p flute lowest=G3 shift=12\n"
                         "section A\nchords | C | Am\np | * 5\nplay A"),
                ElementsAre("0+1: 67 72 76", "1+1: 67", "2+1: 69 72 76", "3+1: 76"));
    EXPECT_THAT(notes_in("steps 1\npart p flute\npart q flute\nsection A\np | C4\np | D4\n"
                         "section B like A\nq as p\np | .\nplay A B"),
                ElementsAre("0+1: 60", "1+1: 62", "2+1: 60", "3+1: 62"));
}

TEST(Score, ReadsTheSameWithAByteOrderMarkAndWindowsLineEnds) {
    EXPECT_EQ(notes_in("\xEF\xBB\xBFpart p flute\r\n\r\nsection A\r\np | C4 D4 |\r\nplay A\r\n"),
              notes_in("part p flute\nsection A\np | C4 D4\nplay A"));
}

TEST(Score, IsPlayedInTimeAndInTune) {
    const Repertoire repertoire = repertoire_of("", "tempo 30\nbeats 1\nsteps 2\nswing 75\nroom 0\n"
                                                    "part p flute\nsection A\np | A4 A5\nplay A");
    const Samples samples = samples_of(repertoire.make_tune("air"));
    ASSERT_EQ(samples.size(), 2 * samples_per_second);
    const std::size_t swung = samples.size() * 3 / 4;
    EXPECT_GT(strength_at(std::span(samples).first(swung), 440), 0.03);
    EXPECT_LT(strength_at(std::span(samples).first(swung), 880), 0.001);
    EXPECT_GT(strength_at(std::span(samples).subspan(swung), 880), 0.03);
}

TEST(Score, ItsLastNoteRingsOnIntoItsStart) {
    const Repertoire repertoire =
        repertoire_of("", "part p flute hold=200\nsection A\np | . . . C4\nplay A");
    Samples samples = samples_of(repertoire.make_tune("air"));
    EXPECT_GT(peak_of(std::span(samples).first(1000)), 0.03);
    const float steepest = largest_step_of(samples);
    samples.push_back(samples.front());
    EXPECT_EQ(largest_step_of(samples), steepest);
}

TEST(Score, FaultsNameTheFileTheLineAndTheCause) {
    const std::string start = "part p flute\nsection A\n";
    const std::vector<std::pair<std::string, std::string>> faults{
        {"# Slowly\ntempo 3", "air.score:2: tempo must be a whole number from 30 to 300, not '3'"},
        {"speed 3", ":1: 'speed' is not a setting"},
        {"part p kazoo", ":1: there is no instrument 'kazoo'"},
        {"part play flute", ":1: a part cannot be called 'play'"},
        {"part p flute loud", ":1: 'loud' is not an option"},
        {"part p flute\npart p flute", ":2: part 'p' is given twice"},
        {start + "q | C4", ":3: there is no part 'q'"},
        {start + "p C4", ":3: expected 1 to 256 bars"},
        {start + "p | C4 D4 E4", ":3: the bar 'C4 D4 E4' has 3 marks, which cannot share 8 steps"},
        {start + "p | C9", ":3: 'C9' is not a note"},
        {start + "chords | Cx", ":3: 'Cx' is not a chord"},
        {start + "p | *\nplay A", ":4: 'p' plays from chords, but there are none"},
        {start + "chords | C | F | G\np | 1 | 5\nplay A",
         ":5: section 'A' has 3 bars, which the 2"},
        {start + "section B like C", ":3: there is no section 'C' above"},
        {"tempo 30\nbeats 12\n" + start + "p | x | x | x | x | x\nplay A A A", ":6: a tune lasts"},
        {start + "p | C4", "air.score: plays no notes"}};
    for (const auto& fault : faults) {
        EXPECT_THAT(error_of([&] { repertoire_of("", fault.first); }), HasSubstr(fault.second));
    }
}

TEST(Score, AnyTextIsReadOrRefusedByName) {
    constexpr std::array starts{"p ", "p | ", "chords | ", "play ", "section "};
    for_all([&] {
        std::string text = "part p flute\nsection A\np | C4\nplay A\n";
        text += starts.at(any_int(0, 4));
        text += any_text();
        const std::string message = error_of([&] { notes_in(text); });
        require(message == "no error" || message.find("air.score:") != std::string::npos, message);
    });
}

TEST(ShippedSounds, EveryEffectIsHeardAndNeitherClipsNorClicks) {
    const Repertoire repertoire(project_folder() / "data/sounds");
    const sound::Recipes recipes =
        sound::read_recipes(project_folder() / "data/sounds/effects.toml");
    for (const std::string& name : repertoire.effects()) {
        SCOPED_TRACE(name);
        const Samples samples = samples_of(repertoire.make_effect(name));
        EXPECT_GT(decibels_of(samples), -36);
        EXPECT_LE(peak_of(samples), 0.8f);
        if (recipes.at(name).loop == 0) {
            EXPECT_LT(size_of(samples.front()) + size_of(samples.back()), 0.001);
            continue;
        }
        constexpr std::size_t near = samples_per_second / 10;
        const std::span<const Stereo> start = std::span(samples).first(near);
        EXPECT_LE(size_of(samples.front() - samples.back()), largest_step_of(start));
        EXPECT_NEAR(decibels_of(start), decibels_of(samples), 5);
    }
}

TEST(ShippedSounds, EveryTuneIsLongHeardThroughoutAndSeamless) {
    const Repertoire repertoire(project_folder() / "data/sounds");
    EXPECT_THAT(repertoire.tunes(),
                ElementsAre("clubhouse", "departures", "dust_up_finale", "king", "menu", "news",
                            "rush", "siege", "spring_clean", "storm", "sundae", "sundae_jingle",
                            "sundae_night", "sundae_race", "terraces", "town", "village"));
    for (const std::string& name : repertoire.tunes()) {
        SCOPED_TRACE(name);
        const Samples samples = samples_of(repertoire.make_tune(name));
        EXPECT_GT(samples.size(), 60 * samples_per_second);
        EXPECT_NEAR(decibels_of(samples), -28, 1.5);
        EXPECT_GT(quietest_second_of(samples), -39);
        EXPECT_LT(peak_of(samples), 0.6);
        EXPECT_LE(size_of(samples.front() - samples.back()),
                  largest_step_of(std::span(samples).last(1000)));
    }
}

} // namespace
} // namespace benday
