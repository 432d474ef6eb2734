#pragma once

#include "benday/play/recording.hpp"

namespace oddjobs {

/// Records the levels of a sitting, one to a file: the first as NAME.txt, then NAME-2.txt and so
/// on.
class Tape {
public:
    /// With no file it records nothing. Throws `benday::Error` at once if the file cannot be
    /// written.
    explicit Tape(std::optional<std::filesystem::path> file);

    /// Saves the last level, and starts on a new one.
    void start(const benday::Job& job, const benday::Game& game);

    void add(int tick, std::span<const benday::Input> inputs);

    /// Writes what there is so far. Throws `benday::Error`.
    void save() const;

private:
    std::optional<std::filesystem::path> file_;
    std::optional<benday::Recorder> recorder_;
    int levels_ = 0;
};

} // namespace oddjobs
