#include "benday/play/input_source.hpp"

#include "benday/core/text.hpp"

#include <utility>

namespace benday {

namespace {

constexpr std::string_view session_verb = "session";
constexpr std::array<std::string_view, 5> session_words{"join", "leave", "pause", "resume",
                                                        "whistle"};

} // namespace

Command to_command(SessionCommand command) {
    return {std::string(session_verb),
            std::string(session_words.at(static_cast<std::size_t>(command)))};
}

std::optional<SessionCommand> to_session_command(const Command& command) {
    if (command.size() != 2 || command[0] != session_verb) {
        return std::nullopt;
    }
    const std::optional<int> index = find_name(session_words, command[1]);
    return index ? std::optional(static_cast<SessionCommand>(*index)) : std::nullopt;
}

void drop_session_commands(Input& input) {
    std::erase_if(input.commands,
                  [](const Command& command) { return to_session_command(command).has_value(); });
}

RecordedSource::RecordedSource(std::vector<Cue> cues, int seat) : cues_(std::move(cues)) {
    std::erase_if(cues_, [seat](const Cue& cue) { return cue.seat != seat; });
}

Input RecordedSource::input_for(int tick) {
    if (std::exchange(last_tick_, tick) == tick) {
        return {held_, {to_command(SessionCommand::resume)}};
    }
    std::vector<Command> commands;
    for (; next_ < cues_.size() && cues_[next_].tick <= tick; ++next_) {
        const Cue& cue = cues_[next_];
        if (cue.command.empty()) {
            held_ = cue.controls;
        } else {
            commands.push_back(cue.command);
        }
    }
    return {held_, std::move(commands)};
}

bool RecordedSource::replaces_bot() const {
    return true;
}

} // namespace benday
