#include "oddjobs/career/party/choices.hpp"

#include "benday/core/assert.hpp"
#include "oddjobs/career/bots.hpp"
#include "oddjobs/module/job_list.hpp"

namespace oddjobs {
namespace {

benday::Random stream_for(const PartyNight& night, std::string_view purpose) {
    return {night.plan.seed, purpose, std::ssize(night.scores)};
}

/// The kinds that may come next, from the fittest down. Chance orders those that are alike.
std::vector<int> candidates_for(const PartyNight& night) {
    const std::size_t round = night.scores.size();
    const auto times = [&](const auto& is_same) {
        return std::ranges::count_if(night.scores, [&](const RoundScore& score) {
            return is_same(score.booking.round_kind());
        });
    };
    const bool is_for_each = round == 0 || night.is_finale(round) || night.is_play_off(round);
    const RoundKind* last =
        night.scores.empty() ? nullptr : &night.scores.back().booking.round_kind();
    benday::Random random = stream_for(night, "rounds");
    std::vector<std::tuple<std::ptrdiff_t, bool, std::ptrdiff_t, int, int>> ranked;
    for (int index = 0; index < std::ssize(all_round_kinds()); ++index) {
        const RoundKind& kind = all_round_kinds()[index];
        if (night.plan.jobs_off.contains(std::string(kind.job)) ||
            (is_for_each && kind.line_up != LineUp::each)) {
            continue;
        }
        const bool repeats_line_up = last != nullptr && last->line_up == kind.line_up;
        ranked.emplace_back(
            times([&](const RoundKind& played) { return played.job == kind.job; }),
            last != nullptr && last->job == kind.job,
            times([&](const RoundKind& played) { return played.name == kind.name; }),
            random.below(1000) + (repeats_line_up ? 500 : 0), index);
    }
    BENDAY_ASSERT(!ranked.empty());
    std::ranges::sort(ranked);
    std::vector<int> kinds;
    for (const auto& entry : ranked) {
        if (std::get<0>(entry) == std::get<0>(ranked.front())) {
            kinds.push_back(std::get<4>(entry));
        }
    }
    return kinds;
}

} // namespace

Choices choices_for(const PartyNight& night) {
    BENDAY_ASSERT(!night.is_over());
    const std::vector<int> kinds = candidates_for(night);
    const auto other_job = std::ranges::find_if(kinds, [&](int kind) {
        return all_round_kinds()[kind].job != all_round_kinds()[kinds.front()].job;
    });
    const std::array offered{
        kinds.front(), other_job != kinds.end() ? *other_job : kinds.at(kinds.size() > 1 ? 1 : 0)};

    // The finale is doubled already, so it has no windfall, which is the last handicap.
    benday::Random random = stream_for(night, "card");
    const auto cards =
        static_cast<int>(handicap_names.size()) - (night.is_finale(night.scores.size()) ? 1 : 0);
    const auto handicap = static_cast<Handicap>(random.below(cards));
    const std::array ranking = ranking_of(night);
    const int kind = random.pick(offered);
    // In pairs the leader is last place's own partner, so the next in line is hindered.
    const int rival = ranking.at(all_round_kinds().at(kind).line_up == LineUp::pairs ? 1 : 0);
    const Card card{handicap, handicap == Handicap::windfall ? ranking.back() : rival};
    return {ranking.back(), {Booking{offered[0]}, Booking{offered[1]}, Booking{kind, card}}};
}

void book_unchosen_round(PartyNight& night) {
    if (!night.next && !night.is_over() && (night.scores.empty() || night.has_awards())) {
        night.next = choices_for(night).bookings.front();
    }
}

int bots_choice(const PartyNight& night, const Choices& choices) {
    benday::Random random = stream_for(night, "choice");
    return random.percent(bot_in(choices.chooser).spite) ? 2 : random.below(2);
}

std::array<int, benday::most_seats> ranking_of(const PartyNight& night) {
    std::array lots{0, 1, 2, 3};
    stream_for(night, "lots").shuffle(lots);
    const BySeat totals = night.totals();
    std::array seats{0, 1, 2, 3};
    std::ranges::sort(seats, {},
                      [&](int seat) { return std::pair(-totals.at(seat), lots.at(seat)); });
    return seats;
}

} // namespace oddjobs
