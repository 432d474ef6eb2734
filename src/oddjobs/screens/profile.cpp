#include "oddjobs/screens/profile.hpp"

#include "benday/core/text.hpp"
#include "oddjobs/career/calendar.hpp"
#include "oddjobs/career/tuning_files.hpp"

namespace oddjobs {

Profile::Profile(const Folders& where)
    : faults(misnamed_files(where)), folders(without_faulty_tuning(where, fault_handler())),
      languages(folders), preferences(folders.profile / Preferences::file_name),
      save(folders.profile / Save::file_name), last_seed(fresh_seed()) {}

FaultHandler Profile::fault_handler() {
    return [this](const std::string& fault) {
        faults.push_back(fault);
    };
}

const benday::Locale& Profile::locale() const {
    return given_language ? languages.locale(*given_language)
                          : languages.all().at(language()).locale;
}

std::string Profile::language() const {
    if (given_language) {
        return benday::lower_case(*given_language);
    }
    // A language's file may have been taken away since it was chosen.
    const std::string chosen = benday::lower_case(preferences->language);
    return languages.all().contains(chosen) ? chosen : system_language;
}

bool Profile::is_full_screen() const {
    return is_in_big_picture || preferences->full_screen;
}

void Profile::toggle_full_screen() {
    preferences.change(
        [wanted = !is_full_screen()](Preferences& kept) { kept.full_screen = wanted; });
    is_in_big_picture = false;
}

std::string Profile::new_seed() {
    last_seed = benday::seed_from(last_seed);
    return last_seed;
}

} // namespace oddjobs
