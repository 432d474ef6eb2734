#pragma once

#include "benday/play/options.hpp"
#include "oddjobs/jobs/bin_day/level/gear.hpp"

namespace oddjobs::bin_day {

enum class Story {
    ordinary,
    storm,   ///< The rainy day that cannot be won, on which the time machine runs away.
    arrival, ///< The first day in the village, which opens with the portal.
};

constexpr std::array<std::string_view, 3> story_names{"ordinary", "storm", "arrival"};

/// The most of any of an `Overtime`'s numbers.
constexpr int most_overtime = 1'000'000;

/// What the endless mode carries from one shift to the next.
struct Overtime {
    int shifts = 0;  ///< Those that are done.
    int bins = 0;    ///< Emptied in those.
    int seconds = 0; ///< Left on the clock after the last of them.

    bool operator==(const Overtime&) const = default;
};

/// What a run brings to a day. It travels in `Options::extras`, and so in recordings.
struct Extras {
    Gear truck;
    std::array<Gear, benday::most_seats> crew;
    Story story = Story::ordinary;
    bool has_accidents =
        true;              ///< Whether the crew can knock over, pick up and run over each other.
    int stars_to_pass = 1; ///< A contract may ask for more.
    Overtime overtime;

    bool operator==(const Extras&) const = default;
};

/// The keys of the extras, for `JobFacts`.
std::vector<std::string_view> extras_keys();

/// Throws a `benday::Error` that names the key.
Extras read_extras(const benday::Options& options);

/// Leaves out what is empty.
void write_extras(benday::Options& options, const Extras& extras);

} // namespace oddjobs::bin_day
