#include "oddjobs/career/save.hpp"

#include "benday/core/error.hpp"
#include "benday/core/text.hpp"
#include "oddjobs/art/wardrobe.hpp"
#include "oddjobs/career/achievements.hpp"
#include "oddjobs/jobs/dust_up/house/sides.hpp"
#include "oddjobs/profile/seat_names.hpp"

#include <fmt/format.h>

namespace oddjobs {
namespace {

using benday::Entry;
using benday::Report;
using bin_day::Gear;

constexpr int most_count = 999'999;
constexpr std::size_t longest_list = 1000;

Gear read_gear(const Entry& entry, bool is_personal) {
    Gear gear;
    for (const Entry& item : entry.items(longest_list)) {
        const std::string name = item.text();
        try {
            gear = Gear::parse(gear.names() + " " + name, is_personal);
        } catch (const benday::Error& problem) {
            throw item.mistake(fmt::format("is at fault: {}", problem.what()));
        }
    }
    return gear;
}

Report gear_report(const Gear& gear) {
    const std::string text = gear.names();
    const std::vector<std::string_view> names = benday::split(text);
    return Report::List(names.begin(), names.end());
}

Run read_run(const Entry& entry) {
    Run run{.seed = entry["seed"].text("0"),
            .days_done = entry["days_done"].whole(0, 2 * days_in_a_place - 1, 0)};
    run.extras.story = static_cast<bin_day::Story>(entry["story"].choice(bin_day::story_names));
    run.extras.truck = read_gear(entry["gear"]["truck"], false);
    for (std::size_t seat = 0; seat < seat_keys.size(); ++seat) {
        run.extras.crew.at(seat) = read_gear(entry["gear"][seat_keys.at(seat)], true);
    }
    return run;
}

void write_run(Report& to, const Run& run) {
    to["seed"] = run.seed;
    to["days_done"] = run.days_done;
    to["story"] = bin_day::story_names.at(static_cast<std::size_t>(run.extras.story));
    to["gear"]["truck"] = gear_report(run.extras.truck);
    for (std::size_t seat = 0; seat < seat_keys.size(); ++seat) {
        to["gear"][seat_keys.at(seat)] = gear_report(run.extras.crew.at(seat));
    }
}

BinDayCareer read_bin_day(const Entry& entry) {
    BinDayCareer career{
        .is_taught = entry["taught"].flag(false),
        .days_done = entry["days_done"].whole(0, most_count, 0),
        .has_time_machine = entry["unlocks"]["time_machine"].flag(false),
        .has_village = entry["unlocks"]["village"].flag(false),
        .best_in_town = entry["best_difficulty"]["town"].whole(0, benday::hardest_difficulty, 0),
        .best_in_village =
            entry["best_difficulty"]["village"].whole(0, benday::hardest_difficulty, 0),
        .best_pay = entry["best_pay"].whole(0, most_money, 0)};
    if (entry["run"].exists()) {
        career.run = read_run(entry["run"]);
    }
    return career;
}

void write_bin_day(Report& to, const BinDayCareer& career) {
    to["taught"] = career.is_taught;
    to["days_done"] = std::min(career.days_done, most_count);
    to["unlocks"]["time_machine"] = career.has_time_machine;
    to["unlocks"]["village"] = career.has_village;
    to["best_difficulty"]["town"] = career.best_in_town;
    to["best_difficulty"]["village"] = career.best_in_village;
    to["best_pay"] = career.best_pay;
    if (career.run) {
        write_run(to["run"], *career.run);
    } else {
        to["run"] = Report();
    }
}

BagDropCareer read_bag_drop(const Entry& entry) {
    BagDropCareer career{.endless = entry["endless"].whole(0, most_count, 0),
                         .dailies = entry["dailies"].whole(0, most_count, 0),
                         .last_daily = entry["last_daily"].text(),
                         .best_rush = entry["best_rush"].whole(0, benday::hardest_difficulty, 0)};
    for (std::size_t level = 0; level < career.stars.size(); ++level) {
        career.stars.at(level) = entry["stars"][bag_drop::level_names.at(level)].whole(0, 3, 0);
    }
    return career;
}

void write_bag_drop(Report& to, const BagDropCareer& career) {
    to["endless"] = std::min(career.endless, most_count);
    to["dailies"] = std::min(career.dailies, most_count);
    to["last_daily"] = career.last_daily;
    to["best_rush"] = career.best_rush;
    for (std::size_t level = 0; level < career.stars.size(); ++level) {
        to["stars"][bag_drop::level_names.at(level)] = career.stars.at(level);
    }
}

using BySkill = std::array<int, benday::skill_names.size()>;

BySkill read_by_skill(const Entry& entry) {
    BySkill counts{};
    for (std::size_t skill = 0; skill < counts.size(); ++skill) {
        counts.at(skill) = entry[benday::skill_names.at(skill)].whole(0, most_count, 0);
    }
    return counts;
}

void write_by_skill(Report& to, const BySkill& counts) {
    for (std::size_t skill = 0; skill < counts.size(); ++skill) {
        to[benday::skill_names.at(skill)] = std::min(counts.at(skill), most_count);
    }
}

DustUpCareer read_dust_up(const Entry& entry) {
    DustUpCareer career{.matches = entry["matches"].whole(0, most_count, 0),
                        .quickest_win = entry["quickest_win_ticks"].whole(0, most_count, 0)};
    for (std::size_t side = 0; side < career.rounds_won.size(); ++side) {
        career.rounds_won.at(side) =
            entry["rounds_won"][dust_up::side_names.at(side)].whole(0, most_count, 0);
    }
    career.matches_won = read_by_skill(entry["matches_won"]);
    return career;
}

void write_dust_up(Report& to, const DustUpCareer& career) {
    to["matches"] = std::min(career.matches, most_count);
    to["quickest_win_ticks"] = career.quickest_win;
    for (std::size_t side = 0; side < career.rounds_won.size(); ++side) {
        to["rounds_won"][dust_up::side_names.at(side)] =
            std::min(career.rounds_won.at(side), most_count);
    }
    write_by_skill(to["matches_won"], career.matches_won);
}

wobble_league::Finds read_finds(const Entry& entry) {
    wobble_league::Finds found;
    for (const Entry& item : entry.items(longest_list)) {
        found.set(item.choice(wobble_league::hidden_names));
    }
    return found;
}

WobbleCareer read_wobble_league(const Entry& entry) {
    WobbleCareer career{.matches_won = read_by_skill(entry["matches_won"]),
                        .found = read_finds(entry["found"])};
    for (std::size_t sport = 0; sport < career.sports.size(); ++sport) {
        const Entry record = entry["sports"][wobble_league::sport_names.at(sport)];
        career.sports.at(sport) = {.played = record["played"].whole(0, most_count, 0),
                                   .won = record["won"].whole(0, most_count, 0),
                                   .best = record["best"].whole(0, most_count, 0)};
    }
    for (std::size_t seat = 0; seat < seat_keys.size(); ++seat) {
        const Entry player = entry["entrants"][seat_keys.at(seat)];
        wobble_league::Entrant& entrant = career.entrants.at(seat);
        entrant = {.animal = player["animal"].choice(wobble_league::animal_names, entrant.animal),
                   .hat = player["hat"].choice(wobble_league::hat_names, entrant.hat)};
    }
    return career;
}

void write_wobble_league(Report& to, const WobbleCareer& career) {
    for (std::size_t sport = 0; sport < career.sports.size(); ++sport) {
        Report& record = to["sports"][wobble_league::sport_names.at(sport)];
        record["played"] = std::min(career.sports.at(sport).played, most_count);
        record["won"] = std::min(career.sports.at(sport).won, most_count);
        record["best"] = career.sports.at(sport).best;
    }
    write_by_skill(to["matches_won"], career.matches_won);
    for (std::size_t seat = 0; seat < seat_keys.size(); ++seat) {
        Report& player = to["entrants"][seat_keys.at(seat)];
        player["animal"] = wobble_league::animal_names.at(career.entrants.at(seat).animal);
        player["hat"] = wobble_league::hat_names.at(career.entrants.at(seat).hat);
    }
    const std::vector<std::string_view> found = wobble_league::names_of(career.found);
    to["found"] = Report::List(found.begin(), found.end());
}

void read_keepsakes(const Entry& document, Save& save) {
    for (const Rack rack : racks) {
        const Entry list = document["bought"][name_of(rack)];
        for (const Entry& item : list.items(longest_list)) {
            save.bought.insert({rack, item.choice(names_on(rack))});
        }
    }
    for (const Achievement& achievement : achievements) {
        const Entry entry = document["achievements"][achievement.name];
        save.medals[std::string(achievement.name)] = {.have = entry["have"].whole(0, most_count, 0),
                                                      .earned = entry["earned"].text()};
    }
}

void write_keepsakes(Report& document, const Save& save) {
    for (const Rack rack : racks) {
        Report::List names;
        for (const Ware ware : save.bought) {
            if (ware.rack == rack) {
                names.emplace_back(ware.name());
            }
        }
        document["bought"][name_of(rack)] = std::move(names);
    }
    for (const Achievement& achievement : achievements) {
        const Medal medal = medal_of(save, achievement);
        Report& to = document["achievements"][achievement.name];
        to["have"] = medal.have;
        to["earned"] = medal.earned;
    }
}

} // namespace

bool Run::is_in_village() const {
    return days_done >= days_in_a_place && extras.story != bin_day::Story::storm;
}

benday::SaveFile::Schema Save::schema() {
    return {.check = [](const Report& document) {
        read(Entry(document));
    }};
}

Save Save::read(const Entry& document) {
    const Entry last = document["last_game"];
    const Entry party = document["party_night"];
    Save save{
        .money = document["money"].whole(0, most_money, 0),
        .runs = document["runs"].whole(0, most_count, 0),
        .last_game = {.time = last["time"].text(),
                      .job = last["job"].text(),
                      .place = last["place"].text(),
                      .seats = last["seats"].whole(1, benday::most_seats, benday::most_seats)},
        .bin_day = read_bin_day(document["bin_day"]),
        .sundae_drive = {.seed = document["sundae_drive"]["seed"].text(),
                         .progress = sundae_drive::Progress::read(document["sundae_drive"])},
        .bag_drop = read_bag_drop(document["bag_drop"]),
        .dust_up = read_dust_up(document["dust_up"]),
        .wobble_league = read_wobble_league(document["wobble_league"]),
        .party_night = {.nights = party["nights"].whole(0, most_count, 0),
                        .won = party["won"].whole(0, most_count, 0),
                        .best = party["best"].whole(0, most_count, 0),
                        .unfinished = read_party_progress(party["unfinished"])}};
    read_keepsakes(document, save);
    for (std::size_t seat = 0; seat < seat_keys.size(); ++seat) {
        const Entry player = document["crew"][seat_keys.at(seat)];
        save.costumes.at(seat) = {.skin = player["skin"].choice(art::skin_names),
                                  .colour = player["colour"].choice(art::colour_names)};
    }
    return save;
}

void Save::write(Report& document) const {
    document["money"] = std::min(money, most_money);
    document["runs"] = std::min(runs, most_count);
    document["last_game"]["time"] = last_game.time;
    document["last_game"]["job"] = last_game.job;
    document["last_game"]["place"] = last_game.place;
    document["last_game"]["seats"] = last_game.seats;
    for (std::size_t seat = 0; seat < seat_keys.size(); ++seat) {
        Report& player = document["crew"][seat_keys.at(seat)];
        player["skin"] = art::skin_names.at(costumes.at(seat).skin);
        player["colour"] = art::colour_names.at(costumes.at(seat).colour);
    }
    write_bin_day(document["bin_day"], bin_day);
    document["sundae_drive"]["seed"] = sundae_drive.seed;
    sundae_drive.progress.write(document["sundae_drive"]);
    write_bag_drop(document["bag_drop"], bag_drop);
    write_dust_up(document["dust_up"], dust_up);
    write_wobble_league(document["wobble_league"], wobble_league);
    document["party_night"]["nights"] = std::min(party_night.nights, most_count);
    document["party_night"]["won"] = std::min(party_night.won, most_count);
    document["party_night"]["best"] = party_night.best;
    document["party_night"]["unfinished"] =
        party_night.unfinished ? report_of(*party_night.unfinished) : Report();
    write_keepsakes(document, *this);
}

} // namespace oddjobs
