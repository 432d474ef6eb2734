#pragma once

#include "benday/core/tasks.hpp"
#include "benday/play/recording.hpp"
#include "oddjobs/career/party/round_kind.hpp"

namespace oddjobs {

/// The recordings of the last games, in the profile's `replays`. The oldest give way to the newest.
/// Only files with its own kind of name are counted or removed, so one that is renamed stays.
class KeptGames {
public:
    static constexpr std::size_t most_games = 40;
    static constexpr std::size_t most_bytes = 20 * benday::megabyte;

    struct Game {
        std::filesystem::path file;
        int number = 0;  ///< A later game has a higher one.
        std::string day; ///< As 2026-12-25.
        std::string job;
        const RoundKind* round = nullptr; ///< If it was part of a party night.
    };

    explicit KeptGames(const std::filesystem::path& profile);

    /// Waits for the last to be written.
    ~KeptGames();
    KeptGames(const KeptGames&) = delete;
    KeptGames& operator=(const KeptGames&) = delete;

    /// Writes it in the background, and returns its file's name. A failure is only warned of.
    std::string keep(std::shared_ptr<const benday::Recording> recording, const std::string& day,
                     const RoundKind* round = nullptr);

    /// From the newest back.
    std::vector<Game> list();

    /// Throws `benday::Error`.
    benday::Recording read(const std::string& name);

private:
    void finish_writing();

    std::filesystem::path folder_;
    benday::Task<bool> writing_;
};

/// Throws a `benday::Error` that names the file.
benday::Recording read_recording(const std::filesystem::path& file);

} // namespace oddjobs
