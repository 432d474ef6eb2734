#pragma once

#include "benday/play/job.hpp"
#include "oddjobs/jobs/bin_day/bin_day.hpp"
#include "oddjobs/jobs/bin_day/rules/rules.hpp"
#include "oddjobs/profile/languages.hpp"
#include "support/support.hpp"

namespace oddjobs::bin_day {

inline Folders shipped_folders() {
    return {.data = project_folder() / "data", .profile = project_folder() / "tests/no-profile"};
}

inline const Tuning& shipped_tuning() {
    static const Tuning tuning = load_tuning(shipped_folders().layers("tuning/bin-day.toml"));
    return tuning;
}

inline benday::Options options_for(const std::string& seed, int seats, int difficulty) {
    benday::Options options = default_options(facts());
    options.seed = seed;
    options.seats = seats;
    options.difficulty = difficulty;
    return options;
}

/// Not proven.
inline std::shared_ptr<const Level> level_for(const benday::Options& options, int attempt = 0) {
    const Place place = options.place == "village" ? Place::village : Place::town;
    return make_level(std::make_shared<const Town>(make_town(options.seed, place)),
                      shipped_tuning(), options, attempt);
}

/// For properties.
inline benday::Options any_options() {
    const std::string seed = std::to_string(any_int(0, 1'000'000));
    const int seats = any_int(1, 4);
    return options_for(seed, seats, any_int(1, 6));
}

} // namespace oddjobs::bin_day
