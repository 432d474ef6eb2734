#include "oddjobs/module/job_list.hpp"

#include "benday/core/assert.hpp"
#include "benday/core/text.hpp"

#include <utility>

namespace oddjobs {
namespace {

std::vector<JobModule>& registered_jobs() {
    static std::vector<JobModule> jobs;
    return jobs;
}

} // namespace

void register_jobs(std::vector<JobModule> jobs) {
    BENDAY_ASSERT(registered_jobs().empty());
    for (const JobModule& job : jobs) {
        BENDAY_ASSERT(job.facts && job.open && job.career && job.pages);
    }
    registered_jobs() = std::move(jobs);
}

std::span<const JobModule> job_modules() {
    BENDAY_ASSERT(!registered_jobs().empty());
    return registered_jobs();
}

std::vector<std::string_view> job_names() {
    std::vector<std::string_view> names;
    for (const JobModule& job : job_modules()) {
        names.push_back(job.facts().name);
    }
    return names;
}

const JobModule& job_module(std::string_view name) {
    return job_modules()[benday::require_name("the job", name, job_names())];
}

benday::JobFacts job_facts(std::string_view name) {
    return job_module(name).facts();
}

std::unique_ptr<benday::Job> open_job(std::string_view name, const Folders& folders) {
    return job_module(name).open(folders);
}

std::string wording_for(const benday::Job& job, const benday::Options& options) {
    const auto wording = job_module(job.facts().name).wording;
    return wording != nullptr ? wording(options) : options.place;
}

} // namespace oddjobs
