#include "benday/play/match.hpp"

#include "benday/core/assert.hpp"

#include <algorithm>
#include <utility>

namespace benday {

Match::Match(std::unique_ptr<Game> game, std::vector<Skill> skills)
    : game_(std::move(game)), skills_(std::move(skills)), bots_(game_->options().seats),
      inputs_(game_->options().seats) {
    BENDAY_ASSERT(!inputs_.empty() && inputs_.size() <= most_seats);
}

const Game& Match::game() const {
    return *game_;
}

Game& Match::game() {
    return *game_;
}

bool Match::is_over() const {
    return game_->outcome() != Outcome::running;
}

std::span<const Input> Match::step(const People& people) {
    const int seats = static_cast<int>(inputs_.size());
    SeatSet held;
    for (int seat = 0; seat < seats; ++seat) {
        held[seat] = people[seat].has_value();
    }
    for (int seat = 0; seat < seats; ++seat) {
        std::unique_ptr<Bot>& bot = bots_[seat];
        if (const std::optional<Input>& person = people[seat]) {
            bot.reset();
            inputs_[seat] = *person;
            continue;
        }
        if (!bot) {
            bot = game_->make_bot(seat, skill_of(seat));
        }
        inputs_[seat] = bot->decide(held);
    }
    for (auto& [seat, command] : std::exchange(sent_, {})) {
        inputs_.at(seat).commands.push_back(std::move(command));
    }
    for (int seat = 0; filter_ && seat < seats; ++seat) {
        filter_(game_->tick(), seat, inputs_[seat]);
    }
    game_->step(inputs_);
    return inputs_;
}

void Match::send(int seat, Command command) {
    sent_.emplace_back(seat, std::move(command));
}

void Match::set_filter(Filter filter) {
    filter_ = std::move(filter);
}

Skill Match::skill_of(int seat) const {
    if (skills_.empty()) {
        return Skill::fair;
    }
    return skills_[std::min<std::size_t>(seat, skills_.size() - 1)];
}

} // namespace benday
