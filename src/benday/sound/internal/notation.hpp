#pragma once

#include "benday/sound/internal/score.hpp"

#include <span>

namespace benday::sound {

constexpr int most_bars = 256;

struct Chord {
    int root = 0;               ///< Semitones above C.
    std::vector<int> intervals; ///< Semitones above the root: its own, the third's and so on.
};

/// What a part does on one step.
struct Mark {
    enum class Kind { tie, rest, notes, chord, chord_note };

    Kind kind = Kind::tie;
    std::vector<int> pitches; ///< For `notes`.
    int degree = 0;           ///< For `chord_note`: 1, 3, 5, 7 or 8.
    bool is_soft = false;
};

/// These read bars between `|` signs, and return one item for each step. They throw an `Error` that
/// gives only the cause.
std::vector<Chord> read_chords(std::string_view bars, int steps_per_bar);
std::vector<Mark> read_marks(std::string_view bars, int steps_per_bar);

/// A part's notes for `steps` steps from step 0. Marks and chords repeat to fill the time. Throws
/// an `Error` if a mark needs a chord and there are none.
std::vector<Note> notes_of(const Part& part, std::span<const Mark> marks,
                           std::span<const Chord> chords, int steps);

} // namespace benday::sound
