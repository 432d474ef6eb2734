#pragma once

#include "benday/play/job.hpp"
#include "oddjobs/profile/folders.hpp"

#include <memory>
#include <string>
#include <vector>

namespace oddjobs {

struct Effect;
struct JobCareer;
struct JobPages;

namespace art {
struct ModelEntry;
}

namespace cli {
struct CommandGroup;
}

namespace film {
struct JobProps;
}

/// All that the game knows of a job. Each part is described where it is used, and those that
/// default to null may be left out.
struct JobModule {
    const benday::JobFacts& (*facts)() = nullptr;

    /// Reads the job's tuning. Throws `benday::Error`.
    std::unique_ptr<benday::Job> (*open)(const Folders& folders) = nullptr;

    /// Its section of the save, pay, achievements and party round: career/job_career.hpp.
    const JobCareer& (*career)() = nullptr;

    /// Its pages, lessons and editors: book/job_pages.hpp.
    const JobPages& (*pages)() = nullptr;

    /// The name of the locale's wording for a level, if that is not the name of its place.
    std::string (*wording)(const benday::Options& options) = nullptr;

    /// Its scenes in the gallery: screens/gallery.hpp.
    std::vector<Effect> (*gallery)() = nullptr;

    /// Its models that players can export and replace: art/model_entry.hpp.
    std::vector<art::ModelEntry> (*models)() = nullptr;

    /// What it lends to staged films: film/cast.hpp.
    film::JobProps (*film_props)() = nullptr;

    /// Commands of its own: cli/job_command.hpp.
    std::vector<cli::CommandGroup> (*commands)() = nullptr;
};

} // namespace oddjobs
