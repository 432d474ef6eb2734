#pragma once

#include "benday/sound/clip.hpp"

#include <filesystem>
#include <memory>
#include <string>

namespace benday {

/// The sound effects and tunes of a folder. Reading the folder is quick. Decoding or synthesising a
/// clip is slow, and may be done on several threads at once.
class Repertoire {
public:
    /// Checks every `*.wav` and `*.ogg`, and reads every `*.score` and any `effects.toml` and
    /// `instruments.toml`. Throws an `Error` that names the file, any line and the cause.
    explicit Repertoire(const std::filesystem::path& folder);

    /// The names, in alphabetical order. Looping sounds are among the effects, and a sound file is
    /// in both lists.
    std::vector<std::string> effects() const;
    std::vector<std::string> tunes() const;

    /// The effects, without sound files of over ten seconds, which are most likely music.
    std::vector<std::string> short_effects() const;

    /// These throw `Error` for a name that is not listed, or a file that has been damaged since the
    /// folder was read.
    Clip make_effect(const std::string& name) const;
    Clip make_tune(const std::string& name) const;

private:
    struct Contents;
    std::shared_ptr<const Contents> contents_;
};

} // namespace benday
