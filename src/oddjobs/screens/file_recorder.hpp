#pragma once

#include "benday/play/recording.hpp"

namespace oddjobs {

/// Records the levels that are played, one to a file: the first as NAME.txt, then NAME-2.txt and so
/// on. It writes over recordings only, and skips a number whose file is something else.
class FileRecorder {
public:
    /// With no file it records nothing. Throws as `check_file` does.
    explicit FileRecorder(std::optional<std::filesystem::path> file);

    /// Throws `benday::Error` if the file cannot be written, or holds something else.
    static void check_file(const std::filesystem::path& file);

    /// Saves the last level, and starts on a new one.
    void start(const benday::Job& job, const benday::Game& game);

    void add(int tick, std::span<const benday::Input> inputs);

    /// Writes what there is so far. Throws `benday::Error`.
    void save() const;

private:
    std::optional<std::filesystem::path> first_file_;
    std::filesystem::path file_; ///< This level's.
    std::optional<benday::Recorder> recorder_;
    int number_ = 0;
};

} // namespace oddjobs
