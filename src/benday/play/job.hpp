#pragma once

#include "benday/core/report.hpp"
#include "benday/play/options.hpp"

#include <cstdint>
#include <memory>
#include <span>

namespace benday {

class StateReader;
class StateWriter;
class View;

/// Ten minutes: where a game with no end is stopped, unless someone says otherwise.
constexpr int endless_ticks = 36'000;

/// How a game stands for its first seat.
enum class Outcome { running, won, lost };

constexpr std::array<std::string_view, 3> outcome_names{"running", "won", "lost"};

/// What an ended game leaves to its players' progress.
struct Result {
    int pay = 0;
    int stars = 0;
    bool runs_on = false; ///< The next level follows at once, with no summary.
    SeatSet winners;      ///< The seats that have won a contest.

    /// What each seat has done, in a measure of the game's own. More is better.
    std::array<int, most_seats> credits{};
    /// For the record books: how well each seat's team did, in the measure of its mode.
    std::array<int, most_seats> scores{};
    bool can_be_bettered = false; ///< The game is won, but another try could earn more stars.
};

/// Something that has happened by the rules, and that may count toward an achievement.
struct Deed {
    std::string_view name; ///< The name's characters must outlive the game.
    SeatSet seats;         ///< The seats that took part in the deed.
};

/// Something that has happened by the rules, and is worth showing again.
struct Highlight {
    static constexpr int heaviest = 10;
    static constexpr int usual_lag = 9;

    std::string_view name; ///< The name's characters must outlive the game.
    int seat = 0;          ///< The seat that did it, or that it happened to.
    int weight = 1;       ///< From 1, for routine work, to `heaviest`, for the talk of the evening.
    bool is_blow = false; ///< Something has struck hard.
    std::optional<int> victim; ///< The seat that it was done to, if that is the better sight.
    /// The ticks until it shows best, or since it did. A blow does so a moment after it has landed.
    int lag = usual_lag;
};

/// The part of an endless world to report: the chunks within `radius` of one.
struct Survey {
    int x = 0;
    int y = 0;
    int radius = 1;
};

/// Fair bots are the ones that prove levels.
enum class Skill { clumsy, fair, sharp };

constexpr std::array<std::string_view, 3> skill_names{"clumsy", "fair", "sharp"};

/// Plays one seat of one game, through the same inputs as a person.
class Bot {
public:
    virtual ~Bot() = default;

    /// Called once before each tick. `people` are the seats that people hold just now.
    virtual Input decide(SeatSet people) = 0;
};

/// One level, puzzle or round. It knows no clock, file or window: the same options and inputs
/// always give the same game.
class Game {
public:
    virtual ~Game() = default;

    /// The options that make this very game again, with no proof needed.
    virtual const Options& options() const = 0;

    /// Plays one tick, with one input for each seat. Does nothing once the game has ended.
    virtual void step(std::span<const Input> inputs) = 0;

    /// The ticks played so far.
    virtual int tick() const = 0;

    /// An endless game stays `running`.
    virtual Outcome outcome() const = 0;

    /// A hash of all of the rules' state.
    virtual std::uint64_t hash() const = 0;

    /// These write and read all of the rules' state, for snapshots. `StateGame` implements them.
    /// By default they throw an `Error`.
    virtual void save_state(StateWriter& writer) const;
    virtual void load_state(StateReader& reader);

    /// The figures of the game so far, for commands to print.
    virtual Report stats() const {
        return Report::Fields{};
    }

    /// A description of the level as it was made.
    virtual Report::Fields inspect(const Survey& /*survey*/) const {
        return {};
    }

    virtual Result result() const {
        return {};
    }

    /// The deeds of the last tick.
    virtual std::vector<Deed> deeds() const {
        return {};
    }

    /// The highlights of the last tick.
    virtual std::vector<Highlight> highlights() const {
        return {};
    }

    /// The options of the game that follows this one, with whatever is carried over, or nothing if
    /// the players may not go on. An endless game gives, at any moment, options that resume it.
    virtual std::optional<Options> next_level() const {
        return std::nullopt;
    }

    /// The options for another try at this level, with whatever a failure does not take away. In a
    /// contest they give a rematch.
    virtual Options retry() const {
        return options();
    }

    /// The options that start this level afresh, without what earlier tries have left.
    virtual Options restart() const {
        return options();
    }

    /// The options for a different level of the same kind, or nothing if there is none.
    virtual std::optional<Options> another_level() const {
        Options another = with_next_seed(options());
        another.map = options().map;
        return another;
    }

    /// Bots and views read the game, which must outlive them.
    virtual std::unique_ptr<Bot> make_bot(int seat, Skill skill) const = 0;
    virtual std::unique_ptr<View> make_view() const = 0;
};

/// A kind of game. Menus, seats, recordings and commands are written once, against this.
class Job {
public:
    virtual ~Job() = default;

    virtual const JobFacts& facts() const = 0;

    /// A hash of the job's tuning. Recordings carry it, to tell when the tuning has changed.
    virtual std::uint64_t tuning_hash() const {
        return 0;
    }

    /// Makes a game. This may take a while, and may be called from any thread. Throws `Error`.
    virtual std::unique_ptr<Game> make(const Options& options) const = 0;
};

} // namespace benday
