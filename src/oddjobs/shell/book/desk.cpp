#include "oddjobs/shell/book/desk.hpp"

#include "benday/core/text.hpp"
#include "oddjobs/career/drive.hpp"
#include "oddjobs/jobs/jobs.hpp"
#include "oddjobs/shell/calendar.hpp"
#include "oddjobs/workshop/mods.hpp"

#include <utility>

namespace oddjobs {
namespace {

FaultHandler adding_to(std::vector<std::string>& faults) {
    return [&faults](const std::string& fault) {
        faults.push_back(fault);
    };
}

Stage::Settings with_handler(Stage::Settings settings, FaultHandler on_fault) {
    settings.on_fault = std::move(on_fault);
    return settings;
}

} // namespace

Desk::Desk(const Folders& where, const Stage::Settings& picture,
           std::unique_ptr<benday::Steam> started)
    : steam(std::move(started)), faults(misnamed_files(where)),
      folders(without_faulty_tuning(where, adding_to(faults))), languages(folders),
      preferences(folders.profile / Preferences::file_name),
      save(folders.profile / Save::file_name), shop(folders), tariff(folders),
      party(unfinished_night_in(*save)), bin_day(open_job("bin-day", folders)),
      sundae_drive(open_job("sundae-drive", folders)), bag_drop(open_job("bag-drop", folders)),
      dust_up(open_job("dust-up", folders)), wobble_league(open_job("wobble-league", folders)),
      sundae_tuning(sundae_drive::load_tuning(folders.layers("tuning/sundae-drive.toml"))),
      stage(folders, languages.all().at("en").locale, with_handler(picture, adding_to(faults))),
      seating(devices, benday::most_seats), last_seed(fresh_seed()) {
    for (const auto& fault : languages.faults()) {
        faults.push_back(fault.second);
    }
}

std::string Desk::language() const {
    if (given_language) {
        return benday::lower_case(*given_language);
    }
    // A language's file may have been taken away since it was chosen.
    const std::string chosen = benday::lower_case(preferences->language);
    return languages.all().contains(chosen) ? chosen : system_language;
}

bool Desk::is_full_screen() const {
    return is_in_big_picture || preferences->full_screen;
}

void Desk::toggle_full_screen() {
    preferences.change(
        [wanted = !is_full_screen()](Preferences& kept) { kept.full_screen = wanted; });
    is_in_big_picture = false;
}

std::string Desk::new_seed() {
    last_seed = benday::seed_from(last_seed);
    return last_seed;
}

const benday::Job& Desk::job_named(std::string_view name) const {
    const std::array jobs{&bin_day, &sundae_drive, &bag_drop, &dust_up, &wobble_league};
    return **jobs.at(benday::require_name("the job", name, job_names()));
}

void Desk::reload_tuning() {
    folders = without_faulty_tuning(folders, warn);
    for (auto* job : {&bin_day, &sundae_drive, &bag_drop, &dust_up, &wobble_league}) {
        std::unique_ptr<benday::Job> fresh = open_job((*job)->facts().name, folders);
        if (fresh->tuning_hash() != (*job)->tuning_hash()) {
            retired_jobs.push_back(std::exchange(*job, std::move(fresh)));
        }
    }
    sundae_tuning = sundae_drive::load_tuning(folders.layers("tuning/sundae-drive.toml"));
    shop = Shop(folders);
    tariff = Tariff(folders);
}

int Desk::seats() const {
    const auto people = static_cast<int>(seating.people().count());
    return preferences->bots ? benday::most_seats : std::max(people, 1);
}

benday::Options Desk::options(const benday::Job& job) const {
    benday::Options next = default_options(job.facts());
    next.seats = seats();
    next.season = preferences->season_now();
    return next;
}

benday::Options Desk::drive_options() const {
    benday::Options next = options(*sundae_drive);
    set_next_drive(next, save->sundae_drive);
    return next;
}

} // namespace oddjobs
