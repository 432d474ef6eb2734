#include "oddjobs/jobs/dust_up/house/sides.hpp"

#include "benday/core/error.hpp"
#include "benday/core/text.hpp"
#include "oddjobs/jobs/dust_up/house/ladder.hpp"

#include <fmt/core.h>

namespace oddjobs::dust_up {
namespace {

Score parse_score(std::string_view text) {
    for (int played = 0; played < rounds_in_a_match; ++played) {
        for (int first = 0; first <= played; ++first) {
            const Score score{{first, played - first}};
            if (score.text() == text) {
                return score;
            }
        }
    }
    throw benday::Error(fmt::format("score must read like 1-0, with under {} rounds in all, not {}",
                                    rounds_in_a_match, benday::excerpt(text)));
}

} // namespace

benday::Teams teams_of(const benday::Options& options) {
    return benday::Teams::of(options, options.mode == "partners");
}

int team_of(const benday::Options& options, int seat) {
    return teams_of(options).team_of(seat);
}

benday::Extra<Side> first_side_extra() {
    return benday::name_extra<Side>("first_side", side_names);
}

benday::Extra<Score> score_extra() {
    return {"score", parse_score, &Score::text};
}

Score Score::of(const benday::Options& options) {
    Score score = score_extra().in(options).value_or(Score{});
    score.first_side = first_side_extra().in(options).value_or(Side::tidy);
    return score;
}

std::string Score::text() const {
    return fmt::format("{}-{}", wins[0], wins[1]);
}

int Score::rounds_played() const {
    return wins[0] + wins[1];
}

Side Score::side_of(int team) const {
    return (rounds_played() + team) % 2 == 0 ? first_side : rival_of(first_side);
}

Score Score::after(Side winner) const {
    Score next = *this;
    ++next.wins.at(side_of(0) == winner ? 0 : 1);
    return next;
}

int Score::leading_team() const {
    return wins[1] > wins[0] ? 1 : 0;
}

bool Score::is_decided() const {
    return wins.at(leading_team()) > rounds_in_a_match / 2;
}

bool Score::ends_match(const benday::Options& options) const {
    return rung_of(options) ? is_decided() : rounds_played() == rounds_in_a_match;
}

} // namespace oddjobs::dust_up
