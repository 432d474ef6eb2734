#pragma once

#include "oddjobs/jobs/wobble_league/rules/state.hpp"

#include <optional>
#include <string_view>

namespace oddjobs::wobble_league {

/// A button, and the locale's key for what it would do just now.
struct Prompt {
    benday::Button button{};
    std::string_view key;
};

/// How to end the move or the hold that an animal is in.
std::optional<Prompt> way_out_for(const Animal& animal);

/// Suggests the held moves when they would work, early in a match and until a seat has used them.
class Coach {
public:
    explicit Coach(const State& state);

    void advance();
    std::optional<Prompt> tip_for(int seat) const;

private:
    bool should_duck(const Animal& animal) const;
    bool could_bite(const Animal& animal) const;

    const State& state_;
    benday::SeatSet has_ducked_;
    benday::SeatSet has_bitten_;
};

} // namespace oddjobs::wobble_league
