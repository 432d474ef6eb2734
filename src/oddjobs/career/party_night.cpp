#include "oddjobs/career/party_night.hpp"

#include "benday/core/assert.hpp"
#include "oddjobs/career/job_career.hpp"
#include "oddjobs/module/job_list.hpp"

#include <algorithm>

namespace oddjobs {
namespace {

using benday::most_seats;
using benday::SeatSet;

BySeat places_by(const BySeat& numbers) {
    BySeat places{};
    for (int seat = 0; seat < most_seats; ++seat) {
        for (const int other : numbers) {
            places.at(seat) += other > numbers.at(seat) ? 1 : 0;
        }
    }
    return places;
}

SeatSet seats_with_most(const BySeat& numbers) {
    SeatSet seats;
    for (int seat = 0; seat < most_seats; ++seat) {
        seats[seat] = numbers.at(seat) == std::ranges::max(numbers);
    }
    return seats;
}

} // namespace

BySeat RoundScore::totals() const {
    BySeat totals{};
    std::ranges::transform(together, alone, totals.begin(), std::plus{});
    return totals;
}

BySeat RoundScore::places() const {
    return places_by(totals());
}

SeatSet RoundScore::best() const {
    return seats_with_most(totals());
}

RoundScore score_round(const PartyRound& round, const benday::Result& played) {
    const auto restate = job_module(round.job).career().score_party_round;
    const benday::Result result = restate != nullptr ? restate(played) : played;
    RoundScore score{.credits = result.credits};
    const BySeat places = places_by(score.credits);
    for (int seat = 0; seat < most_seats; ++seat) {
        score.together.at(seat) = result.winners[seat] ? most_party_points : result.stars;
        score.alone.at(seat) = score.credits.at(seat) > 0 ? most_party_points - places.at(seat) : 0;
    }
    return score;
}

bool PartyNight::is_over() const {
    return scores.size() >= playlist.size();
}

const PartyRound& PartyNight::next_round() const {
    BENDAY_ASSERT(!is_over());
    return playlist.at(scores.size());
}

BySeat PartyNight::totals() const {
    BySeat totals{};
    for (const RoundScore& score : scores) {
        std::ranges::transform(totals, score.totals(), totals.begin(), std::plus{});
    }
    return totals;
}

BySeat PartyNight::places() const {
    return places_by(totals());
}

SeatSet PartyNight::leaders() const {
    return seats_with_most(totals());
}

void keep_night(Save& save, const PartyNight& night) {
    save.party_night.unfinished.reset();
    if (!night.scores.empty() && !night.is_over()) {
        save.party_night.unfinished = {night.plan, night.scores, night.players, night.pay};
    }
}

std::optional<PartyNight> unfinished_night_in(const Save& save) {
    const std::optional<PartyProgress>& kept = save.party_night.unfinished;
    if (!kept) {
        return std::nullopt;
    }
    PartyNight night{kept->plan, make_playlist(kept->plan, save), kept->scores, kept->players,
                     kept->pay};
    return night.is_over() ? std::nullopt : std::optional(std::move(night));
}

void finish_night(Save& save, const PartyNight& night) {
    if (night.players.none()) {
        return;
    }
    PartyCareer& career = save.party_night;
    ++career.nights;
    career.won += (night.leaders() & night.players).any() ? 1 : 0;
    career.best = std::max(career.best, best_among(night.totals(), night.players));
}

int best_among(const BySeat& numbers, SeatSet seats) {
    int best = 0;
    for (int seat = 0; seat < most_seats; ++seat) {
        if (seats[seat]) {
            best = std::max(best, numbers.at(seat));
        }
    }
    return best;
}

} // namespace oddjobs
