#include "oddjobs/career/party/night.hpp"

#include "benday/core/assert.hpp"

namespace oddjobs {

using benday::most_seats;
using benday::SeatSet;

const RoundKind& Booking::round_kind() const {
    return all_round_kinds().at(kind);
}

bool PartyNight::has_awards() const {
    return std::ssize(scores) >= plan.rounds;
}

bool PartyNight::is_over() const {
    return has_awards() && leaders().count() == 1;
}

bool PartyNight::is_finale(std::size_t round) const {
    return std::cmp_equal(round + 1, plan.rounds);
}

bool PartyNight::is_play_off(std::size_t round) const {
    return std::cmp_greater_equal(round, plan.rounds);
}

/// A feat in which two seats are level gives none.
std::vector<Award> PartyNight::awards() const {
    constexpr std::size_t most_awards = 3;
    std::vector<Award> earned;
    for (const auto& [feat, counts] : has_awards() ? feats : Feats{}) {
        if (seats_with_most(counts).count() == 1) {
            const auto* const most = std::ranges::max_element(counts);
            earned.push_back({feat, static_cast<int>(most - counts.begin()), *most});
        }
    }
    benday::Random(plan.seed, "awards").shuffle(earned);
    earned.resize(std::min(earned.size(), most_awards));
    return earned;
}

BySeat PartyNight::points_after(std::size_t rounds) const {
    BENDAY_ASSERT(rounds <= scores.size());
    BySeat sums{};
    for (const RoundScore& score : std::span(scores).first(rounds)) {
        std::ranges::transform(sums, score.points, sums.begin(), std::plus{});
    }
    return sums;
}

BySeat PartyNight::totals_after(std::size_t rounds) const {
    BySeat sums = points_after(rounds);
    for (const Award& award : is_play_off(rounds) ? awards() : std::vector<Award>{}) {
        sums.at(award.seat) += award_points;
    }
    return sums;
}

BySeat PartyNight::totals() const {
    return totals_after(scores.size());
}

SeatSet PartyNight::leaders() const {
    return seats_with_most(totals());
}

int PartyNight::winner() const {
    BENDAY_ASSERT(is_over());
    const BySeat sums = totals();
    return static_cast<int>(std::ranges::max_element(sums) - sums.begin());
}

BySeat places_by(const BySeat& numbers) {
    BySeat places{};
    for (int seat = 0; seat < most_seats; ++seat) {
        for (const int other : numbers) {
            places.at(seat) += other > numbers.at(seat) ? 1 : 0;
        }
    }
    return places;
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

SeatSet seats_with_most(const BySeat& numbers, SeatSet among) {
    SeatSet seats;
    for (int seat = 0; seat < most_seats; ++seat) {
        seats[seat] = among[seat] && numbers.at(seat) == best_among(numbers, among);
    }
    return seats;
}

} // namespace oddjobs
