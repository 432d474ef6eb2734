#pragma once

#include "benday/sound/internal/recipe.hpp"

namespace benday::sound {

/// A player in the band. The numbers are whole, as a score spells them.
struct Part {
    std::string name;
    std::string instrument;
    int level = 0;   ///< Decibels, added to the instrument's own.
    int pan = 0;     ///< From -100, left, to 100.
    int lowest = 60; ///< Notes that are taken from a chord lie in the octave from this one.
    int shift = 0;   ///< Semitones, added to every note.
    int hold = 90;   ///< The percentage of its written length for which a note sounds.
    int strum = 0;   ///< Milliseconds between the notes of a chord.
};

struct Note {
    int part = 0;
    int step = 0; ///< From the start of the tune.
    int steps = 0;
    std::vector<int> pitches; ///< A chord has several, from the lowest up.
    bool is_soft = false;
};

/// A tune, with its repeats and chords written out.
struct Score {
    int tempo = 120; ///< Beats a minute.
    int beats = 4;   ///< In a bar.
    int steps = 8;   ///< In a bar.
    int swing = 50;  ///< The percentage of a beat that its first half takes.
    int room = 20;   ///< The percentage of echo.
    int level = -28; ///< Decibels from full scale, over the whole tune.
    int bars = 0;
    std::vector<Part> parts;
    std::vector<Note> notes;

    double seconds_at(int step) const;
};

/// Throws an `Error` that names the file, the line and the cause.
Score read_score(const std::filesystem::path& file, const Recipes& instruments);

} // namespace benday::sound
