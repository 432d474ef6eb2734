#include "oddjobs/shell/book/desk.hpp"

#include "benday/core/text.hpp"
#include "oddjobs/career/drive.hpp"
#include "oddjobs/jobs/jobs.hpp"
#include "oddjobs/shell/calendar.hpp"

#include <utility>

namespace oddjobs {

Desk::Desk(Folders where, const Stage::Settings& picture, std::unique_ptr<benday::Steam> started)
    : steam(std::move(started)), folders(std::move(where)), languages(folders),
      preferences(folders.profile / Preferences::file_name),
      save(folders.profile / Save::file_name), shop(folders), tariff(folders),
      bin_day(open_job("bin-day", folders)), sundae_drive(open_job("sundae-drive", folders)),
      bag_drop(open_job("bag-drop", folders)), dust_up(open_job("dust-up", folders)),
      wobble_league(open_job("wobble-league", folders)),
      sundae_tuning(sundae_drive::load_tuning(folders.layers("tuning/sundae-drive.toml"))),
      stage(folders, languages.all().at("en").locale, picture),
      seating(devices, benday::most_seats), last_seed(fresh_seed()) {}

std::string Desk::language() const {
    if (given_language) {
        return benday::lower_case(*given_language);
    }
    // A language's file may have been taken away since it was chosen.
    return languages.all().contains(preferences->language) ? preferences->language : "en";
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
