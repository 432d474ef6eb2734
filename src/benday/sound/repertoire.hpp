#pragma once

#include "benday/sound/clip.hpp"

#include <filesystem>
#include <memory>
#include <string>

namespace benday {

/// The effects and tunes that a folder holds or describes. Reading them is quick; making them is
/// the slow part, and may be done on several threads at once.
class Repertoire {
public:
    /// Checks every `*.wav` and `*.ogg`, and reads every `*.score` and any `effects.toml` and
    /// `instruments.toml`. Throws an `Error` that names the file, any line and the cause.
    explicit Repertoire(const std::filesystem::path& folder);

    /// In alphabetical order. Hums are among the effects, and a sound file is in both lists.
    std::vector<std::string> effects() const;
    std::vector<std::string> tunes() const;

    /// The effects less the files of over ten seconds, which are most likely music.
    std::vector<std::string> short_effects() const;

    /// These throw `Error` for a name that is not listed, or a file that has since been spoilt.
    Clip make_effect(const std::string& name) const;
    Clip make_tune(const std::string& name) const;

private:
    struct Contents;
    std::shared_ptr<const Contents> contents_;
};

} // namespace benday
