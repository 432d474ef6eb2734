#include "oddjobs/art/accessories.hpp"
#include "oddjobs/art/wardrobe.hpp"
#include "oddjobs/career/save.hpp"
#include "oddjobs/profile/seat_names.hpp"

#include <fmt/format.h>

// How the players lie in the save.

namespace oddjobs {
namespace {

using benday::Entry;
using benday::Report;

NamedTexts read_texts(const Entry& list) {
    NamedTexts texts;
    for (const Entry& item : list.items(longest_saved_list)) {
        texts[item["for"].text()] = item["is"].text();
    }
    return texts;
}

Report report_of(const NamedTexts& texts) {
    Report::List items;
    for (const auto& [name, text] : texts) {
        items.emplace_back(Report::Fields{{"for", name}, {"is", text}});
    }
    return items;
}

benday::Costume read_costume(const Entry& entry) {
    return {.skin = entry["skin"].choice(art::skin_names),
            .colour = entry["colour"].choice(art::colour_names),
            .hat = entry["hat"].choice(art::hat_names),
            .face = entry["face"].choice(art::face_names)};
}

Player read_player(const Entry& entry) {
    const std::string typed = entry["name"].text();
    const Entry assists = entry["assists"];
    const Entry records = entry["records"];
    Player player{
        .name = tidy_name(typed),
        .assists = {.speed = assists["speed"].whole(speed_choices.back(), 100, 100),
                    .extra_time = assists["extra_time"].whole(0, extra_time_choices.back(), 0),
                    .holds = assists["holds"].flag(false)},
        .records = {.games = records["games"].whole(0, most_count, 0),
                    .nights = records["nights"].whole(0, most_count, 0),
                    .nights_won = records["nights_won"].whole(0, most_count, 0),
                    .best_night = records["best_night"].whole(0, most_count, 0)},
        .bindings = read_texts(entry["bindings"])};
    if (player.name.empty() && !typed.empty()) {
        throw entry["name"].mistake(
            fmt::format("must be one line of at most {} bytes", longest_player_name));
    }
    for (const Entry& feat : records["feats"].items(longest_saved_list)) {
        player.records.feats[feat["what"].text()] = feat["times"].whole(0, most_count, 0);
    }
    return player;
}

void write_player(Report& to, const Player& player, const benday::Costume& costume) {
    to["name"] = player.name;
    to["skin"] = art::skin_names.at(costume.skin);
    to["colour"] = art::colour_names.at(costume.colour);
    to["hat"] = art::hat_names.at(costume.hat);
    to["face"] = art::face_names.at(costume.face);
    to["assists"]["speed"] = player.assists.speed;
    to["assists"]["extra_time"] = player.assists.extra_time;
    to["assists"]["holds"] = player.assists.holds;
    to["bindings"] = report_of(player.bindings);
    const PlayerRecords& records = player.records;
    to["records"]["games"] = std::min(records.games, most_count);
    to["records"]["nights"] = std::min(records.nights, most_count);
    to["records"]["nights_won"] = std::min(records.nights_won, most_count);
    to["records"]["best_night"] = std::min(records.best_night, most_count);
    Report::List feats;
    for (const auto& [name, times] : records.feats) {
        feats.emplace_back(Report::Fields{{"what", name}, {"times", std::min(times, most_count)}});
    }
    to["records"]["feats"] = feats;
}

} // namespace

void read_players(const Entry& document, Save& save) {
    for (std::size_t seat = 0; seat < seat_keys.size(); ++seat) {
        const Entry entry = document["crew"][seat_keys.at(seat)];
        save.crew.at(seat) = read_player(entry);
        save.costumes.at(seat) = read_costume(entry);
    }
    for (const Entry& entry : document["bench"].items(longest_saved_list)) {
        save.bench.push_back({read_player(entry), read_costume(entry), read_texts(entry["looks"])});
    }
}

void write_players(Report& document, const Save& save) {
    for (std::size_t seat = 0; seat < seat_keys.size(); ++seat) {
        write_player(document["crew"][seat_keys.at(seat)], save.crew.at(seat),
                     save.costumes.at(seat));
    }
    Report::List bench;
    for (const BenchedPlayer& benched : save.bench) {
        Report& to = bench.emplace_back();
        write_player(to, benched.player, benched.costume);
        to["looks"] = report_of(benched.looks);
    }
    document["bench"] = bench;
}

} // namespace oddjobs
