#include "oddjobs/jobs/jobs.hpp"

#include "benday/core/text.hpp"
#include "oddjobs/jobs/bag_drop/bag_drop.hpp"
#include "oddjobs/jobs/bin_day/bin_day.hpp"
#include "oddjobs/jobs/dust_up/dust_up.hpp"
#include "oddjobs/jobs/sundae_drive/sundae_drive.hpp"
#include "oddjobs/jobs/wobble_league/wobble_league.hpp"

namespace oddjobs {
namespace {

struct Entry {
    const benday::JobFacts& (*facts)();
    std::unique_ptr<benday::Job> (*open)(const Folders&);
};

constexpr std::array entries{
    Entry{bin_day::facts, bin_day::open},
    Entry{sundae_drive::facts, sundae_drive::open},
    Entry{bag_drop::facts, bag_drop::open},
    Entry{dust_up::facts, dust_up::open},
    Entry{wobble_league::facts, wobble_league::open},
};

const Entry& entry_named(std::string_view name) {
    return entries.at(benday::require_name("the job", name, job_names()));
}

} // namespace

std::vector<std::string_view> job_names() {
    std::vector<std::string_view> names;
    names.reserve(entries.size());
    for (const Entry& entry : entries) {
        names.push_back(entry.facts().name);
    }
    return names;
}

benday::JobFacts job_facts(std::string_view name) {
    return entry_named(name).facts();
}

std::string wording_for(const benday::Job& job, const benday::Options& options) {
    return job.facts().name == bin_day::facts().name ? bin_day::style_of(options) : options.place;
}

std::unique_ptr<benday::Job> open_job(std::string_view name, const Folders& folders) {
    return entry_named(name).open(folders);
}

} // namespace oddjobs
