#pragma once

#include "benday/play/input.hpp"
#include "benday/play/recording.hpp"

#include <optional>
#include <vector>

namespace benday {

/// What a seat tells its session, and not the rules. It travels as the command `session NAME`, so
/// recordings hold it like any other input.
enum class SessionCommand {
    join,  ///< A person takes the seat from its bot.
    leave, ///< The bot takes the seat back.
    pause, ///< No tick is played until the same seat resumes.
    resume,
    whistle, ///< This tick is the last, whether or not the game has ended.
};

Command to_command(SessionCommand command);

/// Empty for a command that is meant for the rules.
std::optional<SessionCommand> to_session_command(const Command& command);

/// Leaves only what is meant for the rules.
void drop_session_commands(Input& input);

/// Where one seat's inputs come from: a device, a recording or a peer.
class InputSource {
public:
    virtual ~InputSource() = default;

    /// The session asks once for each tick, and again and again for the same tick while it is
    /// paused.
    virtual Input input_for(int tick) = 0;

    /// Whether its inputs are played even while no person has joined, so that the seat needs no
    /// bot.
    virtual bool replaces_bot() const {
        return false;
    }
};

/// Plays one seat's lines of a recording. With no lines it presses nothing.
class RecordedSource : public InputSource {
public:
    /// The cues are in tick order. Those of other seats are ignored.
    RecordedSource(std::vector<Cue> cues, int seat);

    /// A recording has no time to wait in, so it ends any pause at once.
    Input input_for(int tick) override;
    bool replaces_bot() const override;

private:
    std::vector<Cue> cues_;
    std::size_t next_ = 0;
    int last_tick_ = -1;
    Controls held_;
};

} // namespace benday
