#include "oddjobs/career/duels.hpp"

#include "oddjobs/jobs/dust_up/house/sides.hpp"

#include <algorithm>

namespace oddjobs {

void finish_round(Save& save, const RoundPlayed& round) {
    const benday::Options& options = round.options;
    save.last_game = {round.time, "dust-up", options.place, options.seats};
    if (round.people.none()) {
        return;
    }
    std::array<bool, 2> has_people{};
    for (int seat = 0; seat < options.seats; ++seat) {
        has_people.at(dust_up::team_of(options, seat)) |= round.people[seat];
    }

    DustUpCareer& career = save.dust_up;
    const int winning_team = round.winners[0] ? 0 : 1;
    const dust_up::Score before = dust_up::Score::of(options);
    const dust_up::Side side = before.side_of(winning_team);
    if (has_people.at(winning_team)) {
        ++career.rounds_won.at(index_of(side));
        career.quickest_win =
            career.quickest_win == 0 ? round.ticks : std::min(career.quickest_win, round.ticks);
    }

    const dust_up::Score score = before.after(side);
    if (score.rounds_played() < dust_up::rounds_in_a_match) {
        return;
    }
    ++career.matches;
    if (!has_people.at(1 - score.leading_team())) {
        ++career.matches_won.at(static_cast<std::size_t>(round.skill));
    }
}

} // namespace oddjobs
