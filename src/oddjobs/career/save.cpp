#include "oddjobs/career/save.hpp"

#include "benday/core/error.hpp"
#include "benday/core/text.hpp"
#include "oddjobs/career/achievements.hpp"
#include "oddjobs/career/job_career.hpp"
#include "oddjobs/module/job_list.hpp"

#include <fmt/format.h>

namespace oddjobs {
namespace {

using benday::Entry;
using benday::Report;

void read_keepsakes(const Entry& document, Save& save) {
    for (const Rack& rack : all_racks()) {
        const Entry list = document["bought"][rack.name];
        for (const Entry& item : list.items(longest_saved_list)) {
            save.bought.insert({rack.name, item.choice(rack.wares)});
        }
    }
    for (const Achievement& achievement : all_achievements()) {
        const Entry entry = document["achievements"][achievement.name];
        save.medals[std::string(achievement.name)] = {.have = entry["have"].whole(0, most_count, 0),
                                                      .earned = entry["earned"].text()};
    }
}

void write_keepsakes(Report& document, const Save& save) {
    for (const Rack& rack : all_racks()) {
        Report::List names;
        for (const Ware ware : save.bought) {
            if (ware.rack == rack.name) {
                names.emplace_back(ware.name());
            }
        }
        document["bought"][rack.name] = std::move(names);
    }
    for (const Achievement& achievement : all_achievements()) {
        const Medal medal = medal_of(save, achievement);
        Report& to = document["achievements"][achievement.name];
        to["have"] = medal.have;
        to["earned"] = medal.earned;
    }
}

} // namespace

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

        .last_game = {.time = last["time"].text(),
                      .job = last["job"].text(),
                      .place = last["place"].text(),
                      .seats = last["seats"].whole(1, benday::most_seats, benday::most_seats)},
        .party_night = {.nights = party["nights"].whole(0, most_count, 0),
                        .won = party["won"].whole(0, most_count, 0),
                        .best = party["best"].whole(0, most_count, 0),
                        .unfinished = PartyNight::read(party["tonight"])}};
    for (const JobModule& job : job_modules()) {
        job.career().save.read(document, save);
    }
    read_keepsakes(document, save);
    read_players(document, save);
    return save;
}

void Save::write(Report& document) const {
    document["money"] = std::min(money, most_money);

    document["last_game"]["time"] = last_game.time;
    document["last_game"]["job"] = last_game.job;
    document["last_game"]["place"] = last_game.place;
    document["last_game"]["seats"] = last_game.seats;
    write_players(document, *this);
    for (const JobModule& job : job_modules()) {
        job.career().save.write(document, *this);
    }
    document["party_night"]["nights"] = std::min(party_night.nights, most_count);
    document["party_night"]["won"] = std::min(party_night.won, most_count);
    document["party_night"]["best"] = party_night.best;
    document["party_night"]["tonight"] =
        party_night.unfinished ? party_night.unfinished->report() : Report();
    write_keepsakes(document, *this);
}

} // namespace oddjobs
