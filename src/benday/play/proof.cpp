#include "benday/play/proof.hpp"

#include "benday/core/error.hpp"
#include "benday/play/match.hpp"

#include <fmt/core.h>

namespace benday {
namespace {

bool is_won_by_bots(std::unique_ptr<Game> game, const ProofLimits& limits) {
    if (!game) {
        return false;
    }
    Match::People people;
    for (int seat = 0; seat < most_seats; ++seat) {
        if (limits.idle[seat]) {
            people.at(seat) = Input{};
        }
    }
    Match match(std::move(game));
    while (!match.is_over() && match.game().tick() < limits.ticks) {
        match.step(people);
    }
    return match.game().outcome() == Outcome::won;
}

} // namespace

int first_proven_attempt(const MakeAttempt& make, const ProofLimits& limits) {
    for (int attempt = 0; attempt < limits.attempts; ++attempt) {
        if (is_won_by_bots(make(attempt), limits)) {
            return attempt;
        }
    }
    throw Error(fmt::format("the bots won none of this seed's {} levels, so none is offered; "
                            "a changed tuning file may have made them too hard",
                            limits.attempts));
}

int attempt_to_play(const Options& options, const MakeAttempt& make, const ProofLimits& limits) {
    if (!options.attempt) {
        return first_proven_attempt(make, limits);
    }
    const int attempt = *options.attempt;
    if (options.is_attempt_unproven &&
        (attempt >= limits.attempts || !is_won_by_bots(make(attempt), limits))) {
        throw Error("the bots cannot win the level that this code names, so it is not offered; "
                    "the code may be mistyped, or from other rules or tuning");
    }
    return attempt;
}

} // namespace benday
