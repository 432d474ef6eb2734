#include "oddjobs/jobs/bin_day/career/career.hpp"

#include "benday/core/text.hpp"
#include "oddjobs/jobs/bin_day/career/run.hpp"
#include "oddjobs/jobs/bin_day/career/shop.hpp"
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

Run read_run(const Entry& entry) {
    Run run{.seed = entry["seed"].text("0"),
            .days_done = entry["days_done"].whole(0, 2 * days_in_a_place - 1, 0)};
    run.extras.story = static_cast<Story>(entry["story"].choice(story_names));
    run.extras.truck = read_gear(entry["gear"]["truck"], false);
    for (std::size_t seat = 0; seat < seat_keys.size(); ++seat) {
        run.extras.crew.at(seat) = read_gear(entry["gear"][seat_keys.at(seat)], true);
    }
    return run;
}

void write_run(Report& to, const Run& run) {
    to["seed"] = run.seed;
    to["days_done"] = run.days_done;
    to["story"] = story_names.at(static_cast<std::size_t>(run.extras.story));
    to["gear"]["truck"] = gear_report(run.extras.truck);
    for (std::size_t seat = 0; seat < seat_keys.size(); ++seat) {
        to["gear"][seat_keys.at(seat)] = gear_report(run.extras.crew.at(seat));
    }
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

void plan_party_round(PartyRound& round, const PartyLap& lap) {
    const bool is_in_village = lap.save.section<Career>().has_village && lap.number % 2 == 1;
    round.options.place = is_in_village ? "village" : "town";
    round.icons = {"bins", "long_throws", "coin"};
}

} // namespace

bool Run::is_in_village() const {
    return days_done >= days_in_a_place && extras.story != Story::storm;
}

Career Career::read(const Entry& entry) {
    Career career{.is_taught = entry["taught"].flag(false),
                  .days_done = entry["days_done"].whole(0, most_count, 0),
                  .has_time_machine = entry["unlocks"]["time_machine"].flag(false),
                  .has_village = entry["unlocks"]["village"].flag(false),
                  .best_in_town =
                      entry["best_difficulty"]["town"].whole(0, benday::hardest_difficulty, 0),
                  .best_in_village =
                      entry["best_difficulty"]["village"].whole(0, benday::hardest_difficulty, 0),
                  .best_pay = entry["best_pay"].whole(0, most_money, 0)};
    if (entry["run"].exists()) {
        career.run = read_run(entry["run"]);
    }
    return career;
}

void Career::write(Report& to) const {
    to["taught"] = is_taught;
    to["days_done"] = std::min(days_done, most_count);
    to["unlocks"]["time_machine"] = has_time_machine;
    to["unlocks"]["village"] = has_village;
    to["best_difficulty"]["town"] = best_in_town;
    to["best_difficulty"]["village"] = best_in_village;
    to["best_pay"] = best_pay;
    if (run) {
        write_run(to["run"], *run);
    } else {
        to["run"] = Report();
    }
}

const JobCareer& job_career() {
    static const JobCareer described{
        .save = {Career::key, read_section, write_section, start_run_for},
        .achievements = {{"bin_there", "emptied", 50},
                         {"long_shot", "long_throw", 10},
                         {"wet_blanket", "fire_out", 5},
                         {"spotless", "full_win", 1}},
        .plan_party_round = plan_party_round,
        .skins_earned = skins_earned,
        .more_tuning = {{"shop", [](const Folders& folders) {
                             return std::any(Shop(folders));
                         }}}};
    return described;
}

} // namespace oddjobs::bin_day
