#include "oddjobs/jobs/bin_day/career/job_career.hpp"

#include "oddjobs/jobs/bin_day/career/run.hpp"
#include "oddjobs/jobs/bin_day/career/shop.hpp"

namespace oddjobs::bin_day {
namespace {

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
