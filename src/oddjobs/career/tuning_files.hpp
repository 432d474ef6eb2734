#pragma once

#include "oddjobs/career/job_career.hpp"
#include "oddjobs/profile/folders.hpp"
#include "oddjobs/profile/warnings.hpp"

#include <string_view>

namespace oddjobs {

/// The files of `tuning/`, without their ending: the jobs' own, their further files, and the
/// wallet's.
std::vector<std::string_view> tuning_names();

/// The jobs' further files.
std::vector<TuningFile> more_tuning_files();

/// Reads a file of `tuning_names` as the game does. Throws `benday::Error`.
void check_tuning(std::string_view name, const Folders& folders);

/// The same folders, leaving out each of the player's tuning files that is at fault.
Folders without_faulty_tuning(Folders folders, const FaultHandler& on_fault);

/// A warning for each file in the profile's `tuning/`, `looks/` and `locales/` that the game does
/// not read, because of its name.
std::vector<std::string> misnamed_files(const Folders& folders);

} // namespace oddjobs
