#include "oddjobs/jobs/bin_day/career/career.hpp"

#include "benday/core/text.hpp"
#include "oddjobs/jobs/bin_day/bin_day.hpp"
#include "oddjobs/jobs/bin_day/career/run_tuning.hpp"
#include "oddjobs/jobs/bin_day/career/unlocks.hpp"
#include "oddjobs/profile/seat_names.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace oddjobs::bin_day {
namespace {

using benday::Entry;
using benday::Report;

Gear read_gear(const Entry& entry, bool is_personal) {
    Gear gear;
    for (const Entry& item : entry.items(longest_saved_list)) {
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

std::vector<std::string> read_twists(const Entry& entry) {
    std::vector<std::string> twists;
    for (const Entry& item : entry.items(longest_saved_list)) {
        twists.emplace_back(facts().twists.at(item.choice(facts().twists)));
    }
    return twists;
}

Report twists_report(const std::vector<std::string>& twists) {
    return Report::List(twists.begin(), twists.end());
}

std::optional<Contract> read_contract(const Entry& entry) {
    if (!entry.exists()) {
        return std::nullopt;
    }
    return Contract{.twists = read_twists(entry["twists"]),
                    .reward = static_cast<Reward>(entry["reward"].choice(reward_names)),
                    .snag = static_cast<Catch>(entry["catch"].choice(catch_names))};
}

void write_contract(Report& to, const std::optional<Contract>& contract) {
    if (!contract) {
        to = Report();
        return;
    }
    to["twists"] = twists_report(contract->twists);
    to["reward"] = reward_names.at(static_cast<std::size_t>(contract->reward));
    to["catch"] = catch_names.at(static_cast<std::size_t>(contract->snag));
}

Extras read_run_extras(const Entry& entry) {
    Extras extras{.truck = read_gear(entry["gear"]["truck"], false),
                  .story = static_cast<Story>(entry["story"].choice(story_names))};
    for (std::size_t seat = 0; seat < seat_keys.size(); ++seat) {
        extras.crew.at(seat) = read_gear(entry["gear"][seat_keys.at(seat)], true);
    }
    return extras;
}

std::optional<Run> read_run(const Entry& entry, RunKind kind) {
    if (!entry.exists()) {
        return std::nullopt;
    }
    const int days = kind == RunKind::daily ? days_in_a_place : 2 * days_in_a_place;
    return Run{.seed = entry["seed"].text("0"),
               .days_done = entry["days_done"].whole(0, days - 1, 0),
               .extras = read_run_extras(entry),
               .kind = kind,
               .cash = entry["cash"].whole(0, most_money, 0),
               .earned = entry["earned"].whole(0, most_money, 0),
               .seats = entry["seats"].whole(1, benday::most_seats, 1),
               .twists_dealt = read_twists(entry["twists_dealt"]),
               .contract = read_contract(entry["contract"]),
               .tries = entry["tries"].whole(0, most_count, 0),
               .second_chances = entry["second_chances"].whole(0, most_count, 0),
               .shop = static_cast<ShopDoor>(entry["shop"].choice(shop_door_names)),
               .rerolls = entry["rerolls"].whole(0, most_count, 0),
               .free_rerolls = entry["free_rerolls"].whole(0, most_count, 0)};
}

void write_run(Report& to, const std::optional<Run>& run) {
    if (!run) {
        to = Report();
        return;
    }
    to["seed"] = run->seed;
    to["days_done"] = run->days_done;
    to["story"] = story_names.at(static_cast<std::size_t>(run->extras.story));
    to["gear"]["truck"] = gear_report(run->extras.truck);
    for (std::size_t seat = 0; seat < seat_keys.size(); ++seat) {
        to["gear"][seat_keys.at(seat)] = gear_report(run->extras.crew.at(seat));
    }
    to["cash"] = run->cash;
    to["earned"] = run->earned;
    to["seats"] = run->seats;
    to["twists_dealt"] = twists_report(run->twists_dealt);
    write_contract(to["contract"], run->contract);
    to["tries"] = std::min(run->tries, most_count);
    to["second_chances"] = std::min(run->second_chances, most_count);
    to["shop"] = shop_door_names.at(static_cast<std::size_t>(run->shop));
    to["rerolls"] = std::min(run->rerolls, most_count);
    to["free_rerolls"] = std::min(run->free_rerolls, most_count);
}

void read_section(const benday::Entry& document, Save& save) {
    auto& career = save.section<Career>();
    career = Career::read(document[Career::key]);
    career.runs = document["runs"].whole(0, most_count, 0);
}

void write_section(benday::Report& document, const Save& save) {
    const auto& career = save.section<Career>();
    document["runs"] = std::min(career.runs, most_count);
    career.write(document[Career::key]);
}

/// Setting what belongs to a run starts one, in a town that follows from the save so far.
void start_run_for(benday::Report& document, std::string_view key) {
    if (key.starts_with("bin_day.run.") && !benday::Entry(document)[Career::key]["run"].exists()) {
        const std::string seed = benday::seed_from(document.json());
        document[Career::key]["run"] = benday::Report::Fields{{"seed", seed}};
    }
}

std::vector<RoundKind> party_rounds() {
    using enum LineUp;
    return {
        {.name = "scramble", .icon = "coin", .mode = "scramble"},
        {.name = "long-shots",
         .icon = "long_throws",
         .mode = "long-shots",
         .twist = "gale",
         .counts = "long_shot",
         .hides_score = true},
        {.name = "night-shift",
         .icon = "twist_night",
         .mode = "scramble",
         .twist = "night",
         .counts = "pinched"},
        {.name = "curling",
         .line_up = pairs,
         .icon = "twist_black_ice",
         .mode = "scramble",
         .twist = "black-ice",
         .counts = "binned",
         .hides_score = true},
        {.name = "pest-control",
         .line_up = pairs,
         .icon = "pests",
         .mode = "scramble",
         .twist = "stowaways",
         .counts = "pest",
         .hides_score = true},
        {.name = "payday", .line_up = solo, .icon = "piggy_bank", .mode = "payday"},
    };
}

/// The village is kept for those who have come to it in the story.
void plan_party_round(benday::Options& options, const RoundSetting& setting) {
    const bool may_travel =
        setting.save.section<Career>().has_village && is_at_home_in(options.twist, "village");
    options.place = may_travel && setting.random.percent(50) ? "village" : "town";
}

} // namespace

bool Run::is_in_village() const {
    return days_done >= days_in_a_place && extras.story != Story::storm;
}

std::string_view Run::place() const {
    return is_in_village() ? "village" : "town";
}

std::string_view Run::mode() const {
    if (extras.story == Story::storm || (days_done + 1) % days_in_a_place != 0) {
        return round_mode;
    }
    return is_in_village() ? siege_mode : king_mode;
}

std::optional<Run>& Career::run_of(RunKind kind) {
    return kind == RunKind::daily ? daily_run : run;
}

const std::optional<Run>& Career::run_of(RunKind kind) const {
    return kind == RunKind::daily ? daily_run : run;
}

Career Career::read(const Entry& entry) {
    const Entry unlocks = entry["unlocks"];
    const Entry hardest = entry["best_difficulty"];
    return {.is_taught = entry["taught"].flag(false),
            .days_done = entry["days_done"].whole(0, most_count, 0),
            .has_time_machine = unlocks["time_machine"].flag(false),
            .has_village = unlocks["village"].flag(false),
            .has_met_king = unlocks["king"].flag(false),
            .has_met_siege = unlocks["siege"].flag(false),
            .twists_played = read_twists(entry["twists_played"]),
            .best_in_town = hardest["town"].whole(0, benday::hardest_difficulty, 0),
            .best_in_village = hardest["village"].whole(0, benday::hardest_difficulty, 0),
            .best_pay = entry["best_pay"].whole(0, most_money, 0),
            .endless = {.bins = entry["endless"]["bins"].whole(0, most_count, 0),
                        .shifts = entry["endless"]["shifts"].whole(0, most_count, 0)},
            .daily = {.date = entry["daily"]["date"].text(),
                      .score = entry["daily"]["score"].whole(0, most_money, 0),
                      .best = entry["daily"]["best"].whole(0, most_money, 0)},
            .run = read_run(entry["run"], RunKind::ordinary),
            .daily_run = read_run(entry["daily"]["run"], RunKind::daily)};
}

void Career::write(Report& to) const {
    to["taught"] = is_taught;
    to["days_done"] = std::min(days_done, most_count);
    to["unlocks"]["time_machine"] = has_time_machine;
    to["unlocks"]["village"] = has_village;
    to["unlocks"]["king"] = has_met_king;
    to["unlocks"]["siege"] = has_met_siege;
    to["twists_played"] = twists_report(twists_played);
    to["best_difficulty"]["town"] = best_in_town;
    to["best_difficulty"]["village"] = best_in_village;
    to["best_pay"] = best_pay;
    to["endless"]["bins"] = std::min(endless.bins, most_count);
    to["endless"]["shifts"] = std::min(endless.shifts, most_count);
    to["daily"]["date"] = daily.date;
    to["daily"]["score"] = daily.score;
    to["daily"]["best"] = daily.best;
    write_run(to["daily"]["run"], daily_run);
    write_run(to["run"], run);
}

const JobCareer& job_career() {
    static const JobCareer described{
        .save = {Career::key, read_section, write_section, start_run_for},
        .achievements = {{"bin_there", "emptied", 50},
                         {"long_shot", "long_throw", 10},
                         {"wet_blanket", "fire_out", 5},
                         {"spotless", "full_win", 1},
                         {"clocked_off", "", 1, "flag",
                          [](const Save& save) {
                              return save.section<Career>().runs;
                          }},
                         {"time_and_a_half", "", 1, "time_machine",
                          [](const Save& save) {
                              return save.section<Career>().has_village ? 1 : 0;
                          }},
                         {"royal_flush", "", 1, "king",
                          [](const Save& save) {
                              return save.section<Career>().has_met_king ? 1 : 0;
                          }},
                         {"no_end_to_it", "", 60, "endless",
                          [](const Save& save) {
                              return save.section<Career>().endless.bins;
                          }}},
        .party_rounds = party_rounds(),
        .plan_party_round = plan_party_round,
        .skins_earned = skins_earned,
        .more_tuning = {{"shop", [](const Folders& folders) {
                             return std::any(load_run_tuning(folders));
                         }}}};
    return described;
}

} // namespace oddjobs::bin_day
