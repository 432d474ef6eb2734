#pragma once

#include "benday/play/input_source.hpp"
#include "benday/play/match.hpp"
#include "benday/play/snapshot.hpp"

#include <functional>
#include <memory>
#include <span>
#include <vector>

namespace benday {

/// A game, who sits where, and a source of input for each seat. It needs no window. A seat is a
/// bot's until its source says `join`.
class Session {
public:
    struct Settings {
        std::vector<Skill> skills; ///< Of the bots, as for a `Match`.
        /// Whether `fire EVENT`, which rigs a game, reaches the rules. If not, it is dropped.
        bool permits_fire = false;
        Match::Filter filter; ///< It may be empty.
    };

    /// Hears of a confirmed tick, just after it has been played. The inputs are all that a
    /// recording needs: the bots' and the session's own commands too.
    using Listener = std::function<void(int tick, std::span<const Input> inputs)>;

    Session(std::unique_ptr<Game> game, Settings settings);

    /// With none, the seat's bot plays. The seat must be one of the game's.
    void set_source(int seat, std::unique_ptr<InputSource> source);

    /// Gives every seat its lines of a recording.
    void play_back(const Recording& recording);

    /// Pay, achievements, saves and recordings belong in a listener, since a confirmed tick is
    /// never played again.
    void add_listener(Listener listener);

    /// Adds a command to a seat's next input, whoever sits there.
    void send(int seat, Command command);
    void send(int seat, SessionCommand command);

    /// Takes an input from each source. Unless the session is then paused, it plays one tick and
    /// confirms it. Predicted ticks are taken back first. Returns whether it has played one. It
    /// does nothing once the session is over.
    bool advance();

    /// Plays a tick ahead with guessed inputs, one for each seat, as while a peer's are on their
    /// way. Bots and listeners know nothing of it. The game must have snapshots.
    void predict(std::span<const Input> guesses);

    /// Restores the game to its last confirmed tick. It does nothing if no tick has been predicted.
    void roll_back();

    /// The ticks that will never be played again.
    int confirmed_ticks() const;

    /// How often predicted ticks have been taken back.
    int rollbacks() const;

    /// With any predicted ticks.
    const Game& game() const;

    /// Whether a confirmed tick has ended the game, or the whistle has gone.
    bool is_over() const;
    bool is_paused() const;
    bool was_whistled() const;
    bool permits_fire() const;

    /// Whether a `fire` has reached the rules, so that nothing should count as progress.
    bool is_rigged() const;

    /// The seats that people hold.
    SeatSet people() const;

    /// The seats that people hold, and in which somebody has touched the controls.
    SeatSet players() const;

private:
    struct Seat {
        std::unique_ptr<InputSource> source;
        Input next;                      ///< For the rules.
        std::vector<Command> to_session; ///< Obeyed already, and kept for the listeners.
        std::vector<Command> sent;
    };

    void gather(int seat);
    bool is_for_rules(const Command& command) const;
    void obey(int seat, SessionCommand command);
    std::vector<Input> play_tick();

    Match match_;
    bool permits_fire_;
    std::vector<Seat> seats_;
    std::vector<Listener> listeners_;
    Snapshot confirmed_; ///< The state that the predicted ticks started from.
    std::optional<int> predicted_from_;
    int rollbacks_ = 0;
    SeatSet people_;
    SeatSet touched_;
    SeatSet pausing_;
    bool is_last_tick_ = false;
    bool was_whistled_ = false;
    bool is_rigged_ = false;
};

} // namespace benday
