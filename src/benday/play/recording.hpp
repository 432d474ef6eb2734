#pragma once

#include "benday/core/files.hpp"
#include "benday/play/costume.hpp"
#include "benday/play/job.hpp"

#include <functional>

namespace benday {

constexpr int recording_format = 1;
constexpr std::size_t largest_recording = 64 * megabyte;

/// One line of a recording: a seat's command or, if that is empty, its new controls.
struct Cue {
    int tick = 0;
    int seat = 0;
    Controls controls;
    Command command;

    bool operator==(const Cue&) const = default;
};

/// A whole game: its options and every change of input.
struct Recording {
    std::string job;
    int rules = 0;
    std::string tuning; ///< The tuning's hash. A recording that a person wrote may leave it out.
    Options options;
    std::vector<Cue> cues;    ///< In tick order.
    std::optional<int> ticks; ///< The recording's length. If empty, the game plays to its end.
    // These say who played, and change nothing in the game.
    SeatNames names;
    Costumes costumes;

    bool operator==(const Recording&) const = default;
};

std::string format_recording(const Recording& recording);

/// Gives the facts of the job with that name, or throws `Error`.
using FindJob = std::function<JobFacts(std::string_view name)>;

/// Throws an `Error` that names `file`, the line and the cause.
Recording parse_recording(std::string_view text, std::string_view file, const FindJob& find_job);

/// Reads a file of a recording's input lines, for a game of so many seats. Throws as
/// `parse_recording` does.
std::vector<Cue> parse_cues(std::string_view text, std::string_view file, int seats);

/// Whether the text starts as a recording does, of any job and version.
bool is_recording(std::string_view text);

/// Why a recording may end differently now. Each sentence follows the name of its file.
std::vector<std::string> changes_since(const Recording& recording, const Job& job);

/// Writes down a game's inputs as it is played.
class Recorder {
public:
    Recorder(const Job& job, const Game& game);

    void add(int tick, std::span<const Input> inputs);
    const Recording& recording() const;

private:
    Recording recording_;
    std::vector<Controls> held_;
};

/// Gives a recording's inputs back. After the last cue, each seat's controls hold for ever.
class Playback {
public:
    /// The recording must outlive the playback.
    explicit Playback(const Recording& recording);

    /// The inputs of a tick. Ask for each tick in turn.
    std::span<const Input> inputs_at(int tick);

private:
    std::span<const Cue> cues_;
    std::vector<Input> inputs_;
};

} // namespace benday
