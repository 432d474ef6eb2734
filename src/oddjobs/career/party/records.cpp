#include "oddjobs/career/party/records.hpp"

namespace oddjobs {

void keep_night(Save& save, const PartyNight& night) {
    PartyCareer& career = save.party_night;
    career.unfinished = night.is_over() ? std::nullopt : std::optional(night);
    if (!night.is_over() || night.players.none()) {
        return;
    }
    const BySeat totals = night.totals();
    ++career.nights;
    career.won += night.players[night.winner()] ? 1 : 0;
    career.best = std::max(career.best, best_among(totals, night.players));
    for (int seat = 0; seat < benday::most_seats; ++seat) {
        if (night.players[seat]) {
            PlayerRecords& records = save.crew.at(seat).records;
            ++records.nights;
            records.nights_won += seat == night.winner() ? 1 : 0;
            records.best_night = std::max(records.best_night, totals.at(seat));
        }
    }
}

} // namespace oddjobs
