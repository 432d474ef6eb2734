#include "benday/play/proof.hpp"

#include "benday/core/error.hpp"
#include "benday/play/match.hpp"

#include <fmt/core.h>

namespace benday {

int first_proven_attempt(const MakeAttempt& make, const ProofLimits& limits) {
    Match::People people;
    for (int seat = 0; seat < most_seats; ++seat) {
        if (limits.idle[seat]) {
            people.at(seat) = Input{};
        }
    }
    for (int attempt = 0; attempt < limits.attempts; ++attempt) {
        std::unique_ptr<Game> game = make(attempt);
        if (!game) {
            continue;
        }
        Match match(std::move(game));
        while (!match.is_over() && match.game().tick() < limits.ticks) {
            match.step(people);
        }
        if (match.game().outcome() == Outcome::won) {
            return attempt;
        }
    }
    throw Error(fmt::format("the bots won none of this seed's {} levels, so none is offered; "
                            "a changed tuning file may have made them too hard",
                            limits.attempts));
}

} // namespace benday
