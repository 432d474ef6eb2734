#include "oddjobs/career/party_progress.hpp"

#include "oddjobs/module/job_list.hpp"
#include "oddjobs/profile/seat_names.hpp"

#include <limits>

namespace oddjobs {
namespace {

using benday::Entry;
using benday::Report;

constexpr std::array<std::string_view, 2> party_seasons{"summer", "winter"};

RoundScore read_round_score(const Entry& entry) {
    constexpr int any = std::numeric_limits<int>::max();
    RoundScore score;
    for (int seat = 0; seat < benday::most_seats; ++seat) {
        const Entry player = entry[seat_keys.at(seat)];
        score.credits.at(seat) = player["credits"].whole(-any, any, 0);
        score.together.at(seat) = player["together"].whole(0, most_party_points, 0);
        score.alone.at(seat) = player["alone"].whole(0, most_party_points, 0);
    }
    return score;
}

Report report_of(const RoundScore& score) {
    Report report;
    for (int seat = 0; seat < benday::most_seats; ++seat) {
        report[seat_keys.at(seat)] = Report::Fields{{"credits", score.credits.at(seat)},
                                                    {"together", score.together.at(seat)},
                                                    {"alone", score.alone.at(seat)}};
    }
    return report;
}

} // namespace

std::optional<PartyProgress> read_party_progress(const Entry& entry) {
    if (!entry.exists()) {
        return std::nullopt;
    }
    constexpr int most_pay = 999'999'999;
    PartyProgress progress{
        .plan = {.seed = entry["seed"].text("0"),
                 .laps = entry["laps"].whole(1, most_party_laps, most_party_laps),
                 .difficulty = entry["difficulty"].whole(1, benday::hardest_difficulty, 1),
                 .skill = static_cast<benday::Skill>(entry["bots"].choice(benday::skill_names)),
                 .season = std::string(party_seasons.at(entry["season"].choice(party_seasons)))},
        .pay = entry["pay"].whole(0, most_pay, 0)};
    for (const Entry& round : entry["scores"].items(most_party_laps * job_modules().size())) {
        progress.scores.push_back(read_round_score(round));
    }
    for (int seat = 0; seat < benday::most_seats; ++seat) {
        progress.players[seat] = entry["players"][seat_keys.at(seat)].flag(false);
    }
    return progress;
}

Report report_of(const PartyProgress& progress) {
    const PartyPlan& plan = progress.plan;
    Report::List scores;
    for (const RoundScore& score : progress.scores) {
        scores.push_back(report_of(score));
    }
    Report players;
    for (int seat = 0; seat < benday::most_seats; ++seat) {
        players[seat_keys.at(seat)] = progress.players[seat];
    }
    return Report::Fields{{"seed", plan.seed},
                          {"laps", plan.laps},
                          {"difficulty", plan.difficulty},
                          {"bots", benday::skill_names.at(static_cast<std::size_t>(plan.skill))},
                          {"season", plan.season},
                          {"players", players},
                          {"pay", progress.pay},
                          {"scores", scores}};
}

} // namespace oddjobs
