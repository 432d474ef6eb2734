#include "oddjobs/jobs/wobble_league/career/career.hpp"

#include "benday/play/state_game.hpp"
#include "oddjobs/art/accessories.hpp"
#include "oddjobs/jobs/wobble_league/rules/state.hpp"
#include "oddjobs/jobs/wobble_league/rules/stats.hpp"
#include "oddjobs/jobs/wobble_league/view/wording.hpp"
#include "oddjobs/profile/seat_names.hpp"

#include <algorithm>

namespace oddjobs::wobble_league {
namespace {

using benday::Entry;
using benday::Report;

Finds read_finds(const Entry& entry) {
    Finds found;
    for (const Entry& item : entry.items(longest_saved_list)) {
        found.set(item.choice(hidden_names));
    }
    return found;
}

CupRun read_run(const Entry& entry, int cup) {
    CupRun run{.cup = cup, .seed = entry["seed"].text()};
    for (const Entry& item : entry["results"].items(run.length())) {
        run.verdicts.push_back(static_cast<Verdict>(item.choice(verdict_names)));
    }
    return run;
}

void write_run(Report& to, const CupRun& run) {
    Report::List results;
    for (const Verdict verdict : run.verdicts) {
        results.emplace_back(verdict_names.at(static_cast<std::size_t>(verdict)));
    }
    to["seed"] = run.seed;
    to["results"] = results;
}

BySeat points_by_seat(const benday::Game& game) {
    const auto& state = benday::state_of<State>(game);
    BySeat points{};
    for (int seat = 0; seat < game.options().seats; ++seat) {
        points.at(seat) = shown_points(state, state.team_of(seat));
    }
    return points;
}

std::vector<RoundKind> party_rounds() {
    using enum LineUp;
    return {
        {.name = "paint-job",
         .line_up = pairs,
         .icon = "paint_splat",
         .mode = "paint-ball",
         .team_score = points_by_seat},
        {.name = "two-balls",
         .line_up = pairs,
         .icon = "twist_two_balls",
         .mode = "soccer",
         .twist = "two-balls",
         .team_score = points_by_seat},
        {.name = "thin-ice",
         .line_up = pairs,
         .icon = "twist_ice",
         .mode = "sumo",
         .twist = "ice",
         .team_score = points_by_seat},
        {.name = "heavyweight",
         .line_up = solo,
         .icon = "sumo_ring",
         .mode = "sumo",
         .team_score = points_by_seat},
        {.name = "coronation", .icon = "crown", .mode = "crown"},
        {.name = "hot-potato",
         .icon = "hot_potato",
         .mode = "hot-potato",
         .own_count = points_by_seat},
        {.name = "big-heads",
         .icon = "twist_giant_heads",
         .mode = "crown",
         .twist = "giant-heads",
         .counts = "clobbered",
         .hides_score = true},
    };
}

void plan_party_round(benday::Options& options, const RoundSetting& setting) {
    options.place = setting.random.pick(arena_names);
    set_entrants(options, setting.save.section<Career>().entrants);
}

void store_looks(const Save& save, int seat, NamedTexts& looks) {
    const Entrant& entrant = save.section<Career>().entrants.at(seat);
    looks["animal"] = animal_names.at(entrant.animal);
    looks["animal_hat"] = hat_names.at(entrant.hat);
}

void wear_looks(Save& save, int seat, const NamedTexts& looks) {
    Entrant& entrant = save.section<Career>().entrants.at(seat);
    entrant = {choice_in(looks, "animal", animal_names), choice_in(looks, "animal_hat", hat_names)};
}

Rack hats() {
    return {.name = hats_rack,
            .wares = hat_names,
            .key_prefix = "HAT_",
            .shelf = 1,
            .is_earned =
                [](const Save& save, int hat) {
                    return is_owned(hat_names.at(hat), save.section<Career>().found);
                },
            .put_on =
                [](Save& save, int hat) {
                    wear_hat(save, 0, hat);
                }};
}

} // namespace

Career Career::read(const Entry& entry) {
    Career career{.matches_won = read_by_skill(entry["matches_won"]),
                  .found = read_finds(entry["found"])};
    for (std::size_t sport = 0; sport < career.sports.size(); ++sport) {
        const Entry record = entry["sports"][sport_names.at(sport)];
        career.sports.at(sport) = {.played = record["played"].whole(0, most_count, 0),
                                   .won = record["won"].whole(0, most_count, 0),
                                   .best = record["best"].whole(0, most_count, 0)};
    }
    for (std::size_t seat = 0; seat < seat_keys.size(); ++seat) {
        const Entry player = entry["entrants"][seat_keys.at(seat)];
        Entrant& entrant = career.entrants.at(seat);
        entrant = {.animal = player["animal"].choice(animal_names, entrant.animal),
                   .hat = player["hat"].choice(hat_names, entrant.hat)};
    }
    for (int cup = 0; cup < std::ssize(cup_names); ++cup) {
        const Entry kept = entry["cups"][cup_names.at(cup)];
        career.trophies.at(cup) = static_cast<Trophy>(kept["trophy"].choice(trophy_names));
        career.runs.at(cup) = read_run(kept, cup);
    }
    return career;
}

void Career::write(Report& to) const {
    for (std::size_t sport = 0; sport < sports.size(); ++sport) {
        Report& record = to["sports"][sport_names.at(sport)];
        record["played"] = std::min(sports.at(sport).played, most_count);
        record["won"] = std::min(sports.at(sport).won, most_count);
        record["best"] = sports.at(sport).best;
    }
    write_by_skill(to["matches_won"], matches_won);
    for (std::size_t seat = 0; seat < seat_keys.size(); ++seat) {
        Report& player = to["entrants"][seat_keys.at(seat)];
        player["animal"] = animal_names.at(entrants.at(seat).animal);
        player["hat"] = hat_names.at(entrants.at(seat).hat);
    }
    for (std::size_t cup = 0; cup < cup_names.size(); ++cup) {
        Report& kept = to["cups"][cup_names.at(cup)];
        kept["trophy"] = trophy_names.at(static_cast<std::size_t>(trophies.at(cup)));
        write_run(kept, runs.at(cup));
    }
    const std::vector<std::string_view> names = names_of(found);
    to["found"] = Report::List(names.begin(), names.end());
}

int hat_worn(const Save& save, int seat) {
    const benday::Costume& own = save.costumes.at(seat);
    return own.hat == 0 ? save.section<Career>().entrants.at(seat).hat
                        : benday::require_name("hat", art::hat_of(own), hat_names);
}

void wear_hat(Save& save, int seat, int hat) {
    save.section<Career>().entrants.at(seat).hat = hat;
    save.costumes.at(seat).hat = benday::require_name("hat", hat_names.at(hat), art::hat_names);
}

void finish_match(Save& save, const RoundPlayed& match) {
    const benday::Options& options = match.options;
    save.last_game = {match.time, "wobble-league", options.place, options.seats};
    if (match.people.none()) {
        return;
    }
    const Fixture fixture = Fixture::of(options);
    auto& career = save.section<Career>();
    Career::Record& record = career.sports.at(static_cast<std::size_t>(fixture.sport));
    ++record.played;
    record.won += (match.people & match.winners).any() ? 1 : 0;
    if ((match.people & ~match.winners).none()) {
        ++career.matches_won.at(static_cast<std::size_t>(match.skill));
    }

    for (int seat = 0; seat < options.seats; ++seat) {
        if (match.people[seat]) {
            record.best = std::max(record.best, match.scores.at(seat));
        }
    }
}

void finish_cup_match(Career& career, int cup, Verdict verdict) {
    CupRun& run = career.runs.at(cup);
    if (!run.is_over()) {
        run.verdicts.push_back(verdict);
    }
    if (run.is_over()) {
        career.trophies.at(cup) = std::max(career.trophies.at(cup), trophy_for(run));
    }
}

void bring_membership(benday::Options& options, const Career& career) {
    Membership member = Membership::of(options);
    member.found |= career.found;
    member.trophies = career.trophies;
    member.wins = 0;
    for (const Career::Record& record : career.sports) {
        member.wins += record.won;
    }
    member.set_in(options);
}

const JobCareer& job_career() {
    static const JobCareer described{
        .save = save_section<Career>(),
        .achievements = {{"fresh_coat", "paint_win", 1},
                         {"by_a_neck", "goal", 10},
                         {"out_you_go", "ring_out", 10},
                         {"nosy_parker", "found", 5},
                         {"top_dog", "", 4, "trophy",
                          [](const Save& save) {
                              return static_cast<int>(std::ranges::count(
                                  save.section<Career>().trophies, Trophy::gold));
                          }}},
        .party_rounds = party_rounds(),
        .plan_party_round = plan_party_round,
        .looks = SeatLooks{store_looks, wear_looks},
        .rack = hats()};
    return described;
}

} // namespace oddjobs::wobble_league
