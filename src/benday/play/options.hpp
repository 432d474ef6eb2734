#pragma once

#include "benday/play/input.hpp"

#include <filesystem>
#include <map>
#include <optional>

namespace benday {

constexpr int hardest_difficulty = 6;
constexpr std::size_t longest_seed = 4096; ///< Bytes.
constexpr int last_attempt = 999;

/// The place of a level that comes from a player's own file.
constexpr std::string_view own_place = "own";

/// The value of the option `twist` that stands for no twist.
constexpr std::string_view no_twist = "none";

/// The settings of one game. With the inputs, they decide all that happens in it.
struct Options {
    std::string seed = "0";
    int seats = 1;
    int difficulty = 2;
    std::string place;
    std::string mode;
    std::string season = "summer";

    /// Which of the seed's levels to play. If empty, the job proves one and fills it in.
    std::optional<int> attempt;

    /// The level itself as text, in a job that has `read_map`. If empty, the place and seed make
    /// it.
    std::string map;

    /// The job's own settings: saved progress, gear, teams. `Extra` reads and writes them.
    std::map<std::string, std::string> extras;

    /// The attempt comes from outside, as in a share code, so the job must prove it.
    bool is_attempt_unproven = false;

    /// The job's twists that change the rules of any mode, with `+` between them. Empty for none.
    std::string twist;

    bool operator==(const Options&) const = default;
};

/// The only place where a mode or a twist is played.
struct HomePlace {
    std::string_view variant; ///< The name of the mode or the twist.
    std::string_view place;
};

/// What a job accepts. The first place and mode are the defaults.
struct JobFacts {
    std::string_view name;
    int rules = 1; ///< Goes up whenever the same inputs may end differently.
    int fewest_seats = 1;
    int usual_seats = most_seats;
    bool is_endless = false;
    bool is_contest = false; ///< The seats play against each other, in rounds.
    std::vector<std::string_view> places;
    std::vector<std::string_view> modes;
    std::vector<std::string_view> extras; ///< The keys that `Options::extras` may have.

    /// If set, this function throws an `Error` for extras whose values the job cannot use.
    void (*check_extras)(const Options& options) = nullptr;

    /// If set, the job has `own_place`, and this gives a file's text for `Options::map`. It throws
    /// an `Error` that names the file if that is no level.
    std::string (*read_map)(const std::filesystem::path& file) = nullptr;

    /// The events that the command `fire EVENT` can trigger, for trying things out.
    std::vector<std::string_view> events;

    /// No twist has the name of a place or a mode, since share codes tell them apart by name.
    std::vector<std::string_view> twists;

    /// Choosing a mode or a twist that is listed here also chooses its place.
    std::vector<HomePlace> home_places;
    int most_twists = 1; ///< How many twists one game may mix.
};

/// The names in `Options::twist`. They point into the options.
std::vector<std::string_view> twists_of(const Options& options);
/// The only place where a mode or a twist is played, if it has one.
std::optional<std::string_view> home_of(const JobFacts& job, std::string_view variant);

Options default_options(const JobFacts& job);

/// Sets one option from its text, as a command line or a recording gives it. Throws an `Error` that
/// names the key and says what it takes.
void set_option(Options& options, const JobFacts& job, std::string_view key,
                std::string_view value);

/// Every option that is set, in the form that `set_option` reads.
std::vector<std::pair<std::string, std::string>> list_options(const Options& options);

/// A short seed that follows from any text, and is easy to read out.
std::string seed_from(std::string_view text);

/// The same options, for another level: the one whose seed follows from this one's.
Options with_next_seed(Options options);

/// The same options, for an attempt that needs no further proof.
Options with_attempt(Options options, int attempt);

/// The same options, with nothing carried over from earlier play.
Options without_extras(Options options);

/// A level's code, such as "S4D3A0R2KHMX-dustbin": seats, difficulty, attempt, rules, four check
/// letters, and the seed. A place or mode that is not the job's first follows a dot, as does a
/// twist.
std::string share_code(const Options& options, const JobFacts& job);

/// Whether typed text is meant as a share code, even a mistyped one, and not as a seed.
bool looks_like_share_code(std::string_view text);

/// Sets seats, difficulty, place, mode, twist, seed, and an attempt that is still to be proven.
/// Returns the number of the rules that the code was made under. Throws `Error`, and then changes
/// nothing.
int apply_share_code(Options& options, const JobFacts& job, std::string_view code);

} // namespace benday
