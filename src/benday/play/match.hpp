#pragma once

#include "benday/play/job.hpp"

#include <functional>

namespace benday {

/// A game and those who play it. Every seat without a person has a bot.
class Match {
public:
    /// For each seat, what its person does, or nothing where a bot is to play.
    using People = std::array<std::optional<Input>, most_seats>;

    /// Changes what a seat does in a tick before the rules see it, as a handicap does.
    using Filter = std::function<void(int tick, int seat, Input& input)>;

    /// `skills` is for the seats in order; the last, or else `fair`, serves the rest.
    explicit Match(std::unique_ptr<Game> game, std::vector<Skill> skills = {});

    const Game& game() const;
    Game& game();
    bool is_over() const;

    /// Plays one tick, and returns the inputs that it was played with. People may come and go from
    /// one tick to the next.
    std::span<const Input> step(const People& people = {});

    /// Adds a command to what a seat does in the next tick, whoever sits there.
    void send(int seat, Command command);

    /// It applies to people and bots alike. The inputs that `step` returns have been through it.
    void set_filter(Filter filter);

private:
    Skill skill_of(int seat) const;

    std::unique_ptr<Game> game_;
    std::vector<Skill> skills_;
    std::vector<std::unique_ptr<Bot>> bots_;
    std::vector<Input> inputs_;
    Filter filter_;
    std::vector<std::pair<int, Command>> sent_;
};

} // namespace benday
