#include "oddjobs/career/league.hpp"

#include <algorithm>

namespace oddjobs {

void finish_match(Save& save, const RoundPlayed& match, const benday::Report& stats) {
    const benday::Options& options = match.options;
    save.last_game = {match.time, "wobble-league", options.place, options.seats};
    if (match.people.none()) {
        return;
    }
    const wobble_league::Fixture fixture = wobble_league::Fixture::of(options);
    WobbleCareer& career = save.wobble_league;
    WobbleCareer::Record& record = career.sports.at(static_cast<std::size_t>(fixture.sport));
    ++record.played;
    record.won += (match.people & match.winners).any() ? 1 : 0;
    if ((match.people & ~match.winners).none()) {
        ++career.matches_won.at(static_cast<std::size_t>(match.skill));
    }

    const benday::Entry figures(stats);
    const std::vector<benday::Entry> scores = figures["score"].items(2);
    for (int team = 0; team < std::ssize(scores); ++team) {
        int score = scores[team].whole(0, most_money, 0);
        if (fixture.sport == wobble_league::Sport::paint_ball) {
            score = 100 * score / figures["texels"].whole(1, most_money, 1);
        }
        if ((match.people & fixture.teams.seats_of(team)).any()) {
            record.best = std::max(record.best, score);
        }
    }
}

void bring_membership(benday::Options& options, const WobbleCareer& career) {
    wobble_league::Membership member = wobble_league::Membership::of(options);
    member.found |= career.found;
    member.wins = 0;
    for (const WobbleCareer::Record& record : career.sports) {
        member.wins += record.won;
    }
    member.set_in(options);
}

} // namespace oddjobs
