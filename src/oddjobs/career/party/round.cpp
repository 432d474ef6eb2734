#include "oddjobs/career/party/round.hpp"

#include "benday/core/assert.hpp"
#include "benday/core/clock.hpp"
#include "oddjobs/career/job_career.hpp"
#include "oddjobs/career/party/choices.hpp"
#include "oddjobs/module/job_list.hpp"

#include <fmt/format.h>

#include <memory>

namespace oddjobs {
namespace {

using benday::most_seats;
using benday::only_seat;
using benday::SeatSet;

constexpr int round_seconds = 60;
constexpr int play_off_seconds = 20;

/// Sudden death and cheering may take a round this far, and no further.
constexpr int longest_round_ticks = benday::to_ticks(110);

SeatSet rivals_for(const PartyNight& night, LineUp line_up) {
    if (line_up == LineUp::each) {
        return {};
    }
    const std::array ranking = ranking_of(night);
    const SeatSet team = only_seat(ranking.front()) |
                         (line_up == LineUp::pairs ? only_seat(ranking.back()) : SeatSet{});
    return team[0] ? ~team : team;
}

/// Only the seats that are level score, and the last play-off cannot be drawn.
BySeat play_off_points(const PartyNight& night, const PartyRound& round, const BySeat& counts) {
    const SeatSet best = seats_with_most(counts, round.contenders);
    const bool must_decide = round.number - round.rounds >= most_play_offs;
    BySeat points{};
    for (const int seat : ranking_of(night)) {
        if (best[seat]) {
            points.at(seat) = 1;
            if (must_decide) {
                break;
            }
        }
    }
    return points;
}

} // namespace

const RoundKind& PartyRound::kind() const {
    return booking.round_kind();
}

SeatSet PartyRound::side_of(int seat) const {
    return benday::side_of(benday::Teams::of(options), seat);
}

Standings PartyRound::standings(const benday::Game& game, const Chronicle& chronicle) const {
    Standings now;
    if (const auto counted = chronicle.feats().find(kind().counts);
        counted != chronicle.feats().end()) {
        now.own = counted->second;
    } else if (kind().counts.empty()) {
        now.own = kind().own_count != nullptr ? kind().own_count(game) : game.result().credits;
    }
    if (kind().team_score != nullptr) {
        now.side = kind().team_score(game);
        return now;
    }
    for (int seat = 0; seat < most_seats; ++seat) {
        now.side.at(seat) = benday::sum_over(side_of(seat), now.own);
    }
    return now;
}

benday::Session::Settings PartyRound::session_settings(std::vector<benday::Skill> skills) const {
    return {.skills = std::move(skills),
            .filter = booking.card ? filter_for(*booking.card) : nullptr};
}

void PartyRound::referee(benday::Session& session) const {
    if (session.game().tick() + 1 == whistle_ticks) {
        session.send(0, benday::SessionCommand::whistle);
    }
}

Chronicle PartyRound::play_out(benday::Session& session) const {
    const auto chronicle = std::make_shared<Chronicle>();
    session.add_listener(
        [chronicle, &session](int /*tick*/, std::span<const benday::Input> inputs) {
            chronicle->hear(session.game(), inputs, {});
        });
    while (!session.is_over()) {
        referee(session);
        session.advance();
    }
    return *chronicle;
}

bool PartyRound::is_finale() const {
    return number == rounds;
}

bool PartyRound::is_play_off() const {
    return number > rounds;
}

PartyRound next_round(const PartyNight& night, const Save& save) {
    BENDAY_ASSERT(night.next.has_value());
    const RoundKind& kind = night.next->round_kind();
    const JobModule& job = job_module(kind.job);
    PartyRound round{.booking = *night.next,
                     .options = default_options(job.facts()),
                     .number = static_cast<int>(night.scores.size()) + 1,
                     .rounds = night.plan.rounds};
    const int seconds = round.is_play_off() ? play_off_seconds : round_seconds;
    round.whistle_ticks =
        kind.is_whistled ? seconds * benday::ticks_per_second : longest_round_ticks;
    round.contenders = round.is_play_off() ? night.leaders() : benday::every_seat;

    benday::Options& options = round.options;
    options.seed = benday::seed_from(fmt::format("{} {}", night.plan.seed, round.number));
    options.seats = most_seats;
    options.difficulty = night.plan.difficulty;
    options.season = night.plan.season;
    options.mode = kind.mode.empty() ? options.mode : kind.mode;
    options.twist = kind.twist;
    benday::rivals_extra().set(options, rivals_for(night, kind.line_up));
    if (benday::find_name(job.facts().extras, benday::lasts_extra().key())) {
        benday::lasts_extra().set(options, seconds);
    }
    if (const auto plan = job.career().plan_party_round) {
        benday::Random random(options.seed, "party");
        plan(options, {kind, save, random});
    }
    return round;
}

BySeat points_for(const PartyRound& round, const Standings& standings, SeatSet winners) {
    constexpr BySeat by_place{5, 3, 2, 1};
    constexpr int for_a_draw = 2;
    constexpr int for_a_win = 4;
    BySeat points{};
    for (int seat = 0; seat < most_seats; ++seat) {
        const bool has_counted = standings.own.at(seat) > 0;
        if (round.kind().line_up == LineUp::each) {
            points.at(seat) = has_counted ? by_place.at(places_by(standings.own).at(seat)) : 0;
            continue;
        }
        // One who is alone is the best of a team only by winning.
        const SeatSet side = round.side_of(seat);
        const bool is_best = side.count() == 1
                                 ? winners[seat]
                                 : has_counted && seats_with_most(standings.own, side)[seat];
        points.at(seat) =
            (winners[seat] ? for_a_win : 0) + (winners.none() ? for_a_draw : 0) + (is_best ? 1 : 0);
    }
    return points;
}

void finish_round(PartyNight& night, const PartyRound& round, const benday::Game& game,
                  const Chronicle& chronicle, SeatSet idle) {
    Standings standings = round.standings(game, chronicle);
    SeatSet winners = round.kind().team_score != nullptr ? game.result().winners : SeatSet{};
    if (const SeatSet ahead = seats_with_most(standings.side); winners.none() && !ahead.all()) {
        winners = ahead;
    }
    for (int seat = 0; seat < most_seats; ++seat) {
        standings.own.at(seat) *= idle[seat] ? 0 : 1;
    }
    RoundScore score{.booking = round.booking, .counts = standings.own, .winners = winners};
    if (round.is_play_off()) {
        score.points = play_off_points(night, round, standings.own);
    } else {
        score.points = points_for(round, standings, winners);
        for (int seat = 0; seat < most_seats; ++seat) {
            const bool is_doubled =
                round.is_finale() || round.booking.card == Card{Handicap::windfall, seat};
            score.points.at(seat) *= (idle[seat] ? 0 : 1) * (is_doubled ? 2 : 1);
            for (const auto& [name, counts] : chronicle.feats()) {
                night.feats[name].at(seat) += idle[seat] ? 0 : counts.at(seat);
            }
        }
    }
    night.scores.push_back(score);
    night.next.reset();
    book_unchosen_round(night);
}

} // namespace oddjobs
