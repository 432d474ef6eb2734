#include "benday/play/session.hpp"

#include "benday/core/assert.hpp"

#include <algorithm>
#include <utility>

namespace benday {

namespace {

bool is_fire(const Command& command) {
    return command.size() == 2 && command.front() == "fire";
}

} // namespace

Session::Session(std::unique_ptr<Game> game, Settings settings)
    : match_(std::move(game), std::move(settings.skills)), permits_fire_(settings.permits_fire),
      seats_(match_.game().options().seats) {
    match_.set_filter(std::move(settings.filter));
}

void Session::set_source(int seat, std::unique_ptr<InputSource> source) {
    BENDAY_ASSERT(seat >= 0 && seat < std::ssize(seats_));
    seats_[seat].source = std::move(source);
    people_.reset(seat);
}

void Session::play_back(const Recording& recording) {
    for (int seat = 0; seat < std::ssize(seats_); ++seat) {
        set_source(seat, std::make_unique<RecordedSource>(recording.cues, seat));
    }
}

void Session::add_listener(Listener listener) {
    listeners_.push_back(std::move(listener));
}

void Session::send(int seat, Command command) {
    BENDAY_ASSERT(seat >= 0 && seat < std::ssize(seats_));
    seats_[seat].sent.push_back(std::move(command));
}

void Session::send(int seat, SessionCommand command) {
    send(seat, to_command(command));
}

bool Session::advance() {
    roll_back();
    if (is_over()) {
        return false;
    }
    for (int seat = 0; seat < std::ssize(seats_); ++seat) {
        gather(seat);
    }
    if (is_paused()) {
        return false;
    }
    const int tick = game().tick();
    const std::vector<Input> played = play_tick();
    was_whistled_ = is_last_tick_;
    for (const Listener& listener : listeners_) {
        listener(tick, played);
    }
    return true;
}

void Session::predict(std::span<const Input> guesses) {
    BENDAY_ASSERT(guesses.size() == seats_.size());
    if (is_over()) {
        return;
    }
    if (!predicted_from_) {
        take_snapshot(game(), confirmed_);
        predicted_from_ = game().tick();
    }
    std::vector<Input> inputs(guesses.begin(), guesses.end());
    for (Input& input : inputs) {
        std::erase_if(input.commands,
                      [this](const Command& command) { return !is_for_rules(command); });
    }
    match_.game().step(inputs);
}

void Session::roll_back() {
    if (std::exchange(predicted_from_, std::nullopt)) {
        restore(match_.game(), confirmed_);
        ++rollbacks_;
    }
}

int Session::confirmed_ticks() const {
    return predicted_from_.value_or(game().tick());
}

int Session::rollbacks() const {
    return rollbacks_;
}

bool Session::is_for_rules(const Command& command) const {
    return !to_session_command(command) && (permits_fire_ || !is_fire(command));
}

/// Commands for the rules wait through a pause, and are played with the next tick.
void Session::gather(int seat) {
    Seat& own = seats_[seat];
    Input input = own.source ? own.source->input_for(game().tick()) : Input{};
    std::ranges::move(std::exchange(own.sent, {}), std::back_inserter(input.commands));
    own.next.controls = input.controls;
    for (Command& command : input.commands) {
        if (const std::optional<SessionCommand> order = to_session_command(command)) {
            obey(seat, *order);
            own.to_session.push_back(std::move(command));
        } else if (is_for_rules(command)) {
            own.next.commands.push_back(std::move(command));
        }
    }
}

void Session::obey(int seat, SessionCommand command) {
    switch (command) {
    case SessionCommand::join:
    case SessionCommand::leave:
        people_[seat] = command == SessionCommand::join;
        break;
    case SessionCommand::pause:
    case SessionCommand::resume:
        pausing_[seat] = command == SessionCommand::pause;
        break;
    case SessionCommand::whistle:
        is_last_tick_ = true;
        break;
    }
}

std::vector<Input> Session::play_tick() {
    Match::People given;
    for (int seat = 0; seat < std::ssize(seats_); ++seat) {
        Seat& own = seats_[seat];
        Input input = std::exchange(own.next, {});
        is_rigged_ = is_rigged_ || std::ranges::any_of(input.commands, is_fire);
        if (people_[seat] && input != Input{}) {
            touched_.set(seat);
        }
        if (people_[seat] || (own.source && own.source->replaces_bot())) {
            given.at(seat) = std::move(input);
            continue;
        }
        for (Command& command : input.commands) {
            match_.send(seat, std::move(command));
        }
    }
    const std::span<const Input> by_rules = match_.step(given);
    std::vector<Input> played(by_rules.begin(), by_rules.end());
    for (std::size_t seat = 0; seat < seats_.size(); ++seat) {
        const std::vector<Command> own = std::exchange(seats_[seat].to_session, {});
        played[seat].commands.insert(played[seat].commands.begin(), own.begin(), own.end());
    }
    return played;
}

const Game& Session::game() const {
    return match_.game();
}

bool Session::is_over() const {
    return (match_.is_over() && !predicted_from_) || was_whistled_;
}

bool Session::is_paused() const {
    return pausing_.any();
}

bool Session::was_whistled() const {
    return was_whistled_;
}

bool Session::permits_fire() const {
    return permits_fire_;
}

bool Session::is_rigged() const {
    return is_rigged_;
}

SeatSet Session::people() const {
    return people_;
}

SeatSet Session::players() const {
    return people_ & touched_;
}

} // namespace benday
