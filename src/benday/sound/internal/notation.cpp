#include "benday/sound/internal/notation.hpp"

#include "benday/core/error.hpp"
#include "benday/core/text.hpp"
#include "benday/sound/internal/units.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace benday::sound {
namespace {

constexpr std::size_t most_pitches = 6;

/// A word for each step. One that lasts several steps is followed by ties.
std::vector<std::string_view> words_by_step(std::string_view text, int steps_per_bar) {
    const std::vector<std::string_view> bars = split(text, "|");
    if (!text.starts_with('|') || bars.empty() || bars.size() > most_bars) {
        throw Error(fmt::format("expected 1 to {} bars, each after a |", most_bars));
    }
    std::vector<std::string_view> steps;
    for (const std::string_view bar : bars) {
        const std::vector<std::string_view> words = split(bar);
        if (words.empty() || steps_per_bar % words.size() != 0) {
            throw Error(fmt::format("the bar {} has {} marks, which cannot share {} steps",
                                    excerpt(trim(bar)), words.size(), steps_per_bar));
        }
        for (const std::string_view word : words) {
            steps.push_back(word);
            steps.insert(steps.end(), steps_per_bar / words.size() - 1, "-");
        }
    }
    return steps;
}

Chord parse_chord(std::string_view word) {
    static const std::map<std::string_view, std::vector<int>> kinds{
        {"", {0, 4, 7}},         {"m", {0, 3, 7}},    {"7", {0, 4, 7, 10}},   {"m7", {0, 3, 7, 10}},
        {"maj7", {0, 4, 7, 11}}, {"6", {0, 4, 7, 9}}, {"dim7", {0, 3, 6, 9}}, {"sus4", {0, 5, 7}}};
    std::string_view kind = word;
    const std::optional<int> root = take_letter(kind);
    if (!root || !kinds.contains(kind)) {
        throw Error(fmt::format("{} is not a chord, such as C, F#m or Bb7", excerpt(word)));
    }
    return {.root = *root, .intervals = kinds.at(kind)};
}

std::vector<int> parse_pitches(std::string_view word) {
    std::vector<int> pitches;
    for (const std::string_view name : split(word, "+")) {
        const std::optional<int> note = parse_note(name);
        if (!note) {
            throw Error(fmt::format("{} is not a note, such as C4, F#3 or Bb5", excerpt(name)));
        }
        pitches.push_back(*note);
    }
    if (pitches.empty() || pitches.size() > most_pitches) {
        throw Error(fmt::format("{} must join 1 to {} notes", excerpt(word), most_pitches));
    }
    return pitches;
}

Mark parse_mark(std::string_view word) {
    constexpr std::string_view degrees = "13578";
    if (word == "-") {
        return {.kind = Mark::Kind::tie};
    }
    if (word == ".") {
        return {.kind = Mark::Kind::rest};
    }
    if (word == "*") {
        return {.kind = Mark::Kind::chord};
    }
    if (word == "x" || word == "o") {
        return {.kind = Mark::Kind::notes, .pitches = {concert_a}, .is_soft = word == "o"};
    }
    if (word.size() == 1 && degrees.find(word) != std::string_view::npos) {
        return {.kind = Mark::Kind::chord_note, .degree = word.front() - '0'};
    }
    return {.kind = Mark::Kind::notes, .pitches = parse_pitches(word)};
}

/// Keeping every chord within one octave moves each voice by the least step.
std::vector<int> pitches_from(const Chord& chord, const Mark& mark, int lowest) {
    std::vector<int> pitches;
    pitches.reserve(chord.intervals.size());
    for (const int interval : chord.intervals) {
        const int above = (chord.root + interval - lowest) % semitones_per_octave;
        pitches.push_back(lowest + (above + semitones_per_octave) % semitones_per_octave);
    }
    if (mark.kind == Mark::Kind::chord) {
        return pitches;
    }
    const std::size_t place = mark.degree / 2;
    return {place < pitches.size() ? pitches[place] : pitches.front() + semitones_per_octave};
}

Note note_of(const Part& part, const Mark& mark, std::span<const Chord> chords, int step) {
    Note note{.step = step, .steps = 1, .pitches = mark.pitches, .is_soft = mark.is_soft};
    if (mark.kind != Mark::Kind::notes) {
        if (chords.empty()) {
            throw Error(
                fmt::format("{} plays from chords, but there are none", excerpt(part.name)));
        }
        note.pitches = pitches_from(chords[step % chords.size()], mark, part.lowest);
    }
    std::ranges::sort(note.pitches);
    for (int& pitch : note.pitches) {
        pitch += part.shift;
    }
    return note;
}

} // namespace

std::vector<Chord> read_chords(std::string_view bars, int steps_per_bar) {
    std::vector<Chord> chords;
    for (const std::string_view word : words_by_step(bars, steps_per_bar)) {
        const bool goes_on = word == "-" && !chords.empty();
        chords.push_back(goes_on ? chords.back() : parse_chord(word));
    }
    return chords;
}

std::vector<Mark> read_marks(std::string_view bars, int steps_per_bar) {
    std::vector<Mark> marks;
    for (const std::string_view word : words_by_step(bars, steps_per_bar)) {
        marks.push_back(parse_mark(word));
    }
    return marks;
}

std::vector<Note> notes_of(const Part& part, std::span<const Mark> marks,
                           std::span<const Chord> chords, int steps) {
    std::vector<Note> notes;
    bool is_sounding = false;
    for (int step = 0; step < steps; ++step) {
        const Mark& mark = marks[step % marks.size()];
        if (mark.kind == Mark::Kind::rest) {
            is_sounding = false;
        } else if (mark.kind != Mark::Kind::tie) {
            notes.push_back(note_of(part, mark, chords, step));
            is_sounding = true;
        } else if (is_sounding) {
            ++notes.back().steps;
        }
    }
    return notes;
}

} // namespace benday::sound
