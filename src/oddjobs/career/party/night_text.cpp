#include "oddjobs/career/party/night.hpp"
#include "oddjobs/career/save.hpp"
#include "oddjobs/module/job_list.hpp"
#include "oddjobs/profile/seat_names.hpp"

// How a party night lies in the save.

namespace oddjobs {
namespace {

using benday::Entry;
using benday::most_seats;
using benday::Report;

constexpr std::array<std::string_view, 2> party_seasons{"summer", "winter"};

BySeat read_by_seat(const Entry& entry) {
    BySeat numbers{};
    for (int seat = 0; seat < most_seats; ++seat) {
        numbers.at(seat) = entry[seat_keys.at(seat)].whole(0, most_count, 0);
    }
    return numbers;
}

Report report_of(const BySeat& numbers) {
    Report report;
    for (int seat = 0; seat < most_seats; ++seat) {
        report[seat_keys.at(seat)] = std::min(numbers.at(seat), most_count);
    }
    return report;
}

benday::SeatSet read_seats(const Entry& entry) {
    benday::SeatSet seats;
    for (int seat = 0; seat < most_seats; ++seat) {
        seats[seat] = entry[seat_keys.at(seat)].flag(false);
    }
    return seats;
}

Report report_of(benday::SeatSet seats) {
    Report report;
    for (int seat = 0; seat < most_seats; ++seat) {
        report[seat_keys.at(seat)] = seats.test(seat);
    }
    return report;
}

Booking read_booking(const Entry& entry) {
    Booking booking{.kind = entry["round"].choice(round_kind_names())};
    if (entry["card"].exists()) {
        booking.card = {static_cast<Handicap>(entry["card"].choice(handicap_names)),
                        entry["card_on"].choice(seat_keys)};
    }
    return booking;
}

Report report_of(const Booking& booking) {
    Report report = Report::Fields{{"round", booking.round_kind().name}};
    if (booking.card) {
        report["card"] = handicap_names.at(static_cast<std::size_t>(booking.card->handicap));
        report["card_on"] = seat_keys.at(booking.card->seat);
    }
    return report;
}

PartyPlan read_plan(const Entry& entry) {
    PartyPlan plan{.seed = entry["seed"].text("0"),
                   .rounds = entry["rounds"].whole(1, most_party_rounds, most_party_rounds),
                   .difficulty = entry["difficulty"].whole(1, benday::hardest_difficulty, 1),
                   .skill = static_cast<benday::Skill>(entry["bots"].choice(benday::skill_names)),
                   .season = std::string(party_seasons.at(entry["season"].choice(party_seasons)))};
    const std::vector<std::string_view> jobs = job_names();
    for (const Entry& job : entry["jobs_off"].items(jobs.size() - 1)) {
        plan.jobs_off.emplace(jobs.at(job.choice(jobs)));
    }
    return plan;
}

std::optional<Scoop> read_scoop(const Entry& entry) {
    if (!entry.exists()) {
        return std::nullopt;
    }
    return Scoop{
        {.name = entry["what"].text(),
         .seat = entry["seat"].choice(seat_keys),
         .tick = entry["tick"].whole(0, benday::endless_ticks, 0),
         .drama = entry["drama"].whole(0, most_count, 0),
         .shown = entry["shown"].choice(seat_keys, 0),
         .lag = entry["lag"].whole(-benday::ticks_per_second, benday::ticks_per_second, 0)},
        entry["file"].text()};
}

Report report_of(const Scoop& scoop) {
    return Report::Fields{{"what", scoop.incident.name},
                          {"seat", seat_keys.at(scoop.incident.seat)},
                          {"tick", scoop.incident.tick},
                          {"drama", scoop.incident.drama},
                          {"shown", seat_keys.at(scoop.incident.shown)},
                          {"lag", scoop.incident.lag},
                          {"file", scoop.file}};
}

} // namespace

std::optional<PartyNight> PartyNight::read(const Entry& entry) {
    if (!entry.exists()) {
        return std::nullopt;
    }
    PartyNight night{.plan = read_plan(entry),
                     .scoop = read_scoop(entry["best_moment"]),
                     .players = read_seats(entry["players"]),
                     .pay = entry["pay"].whole(0, most_money, 0)};
    for (const Entry& round : entry["scores"].items(night.plan.rounds + most_play_offs)) {
        night.scores.push_back({read_booking(round), read_by_seat(round["counts"]),
                                read_by_seat(round["points"]), read_seats(round["winners"])});
    }
    if (entry["next"].exists()) {
        night.next = read_booking(entry["next"]);
    }
    for (const Entry& feat : entry["feats"].items(longest_saved_list)) {
        night.feats[feat["what"].text()] = read_by_seat(feat);
    }
    return night;
}

Report PartyNight::report() const {
    Report::List rounds;
    for (const RoundScore& score : scores) {
        Report& round = rounds.emplace_back(report_of(score.booking));
        round["counts"] = report_of(score.counts);
        round["points"] = report_of(score.points);
        round["winners"] = report_of(score.winners);
    }
    Report::List counted;
    for (const auto& [name, counts] : feats) {
        counted.emplace_back(report_of(counts))["what"] = name;
    }
    return Report::Fields{{"seed", plan.seed},
                          {"rounds", plan.rounds},
                          {"difficulty", plan.difficulty},
                          {"bots", benday::skill_names.at(static_cast<std::size_t>(plan.skill))},
                          {"season", plan.season},
                          {"jobs_off", Report::List(plan.jobs_off.begin(), plan.jobs_off.end())},
                          {"players", report_of(players)},
                          {"pay", pay},
                          {"scores", rounds},
                          {"next", next ? report_of(*next) : Report()},
                          {"feats", counted},
                          {"best_moment", scoop ? report_of(*scoop) : Report()}};
}

} // namespace oddjobs
