#pragma once

#include "benday/sound/clip.hpp"

#include <filesystem>
#include <memory>
#include <string>

namespace benday {

/// The effects and tunes that a folder describes. Reading them is quick; making them is the slow
/// part, and may be done on several threads at once.
class Repertoire {
public:
    /// Reads `effects.toml`, `instruments.toml` and every `*.score`. Throws an `Error` that names
    /// the file, the line and the cause.
    explicit Repertoire(const std::filesystem::path& folder);

    /// In alphabetical order. Hums are among the effects.
    std::vector<std::string> effects() const;
    std::vector<std::string> tunes() const;

    /// These throw `Error` for a name that is not listed.
    Clip make_effect(const std::string& name) const;
    Clip make_tune(const std::string& name) const;

private:
    struct Contents;
    std::shared_ptr<const Contents> contents_;
};

} // namespace benday
