#include "oddjobs/career/open_jobs.hpp"

#include "benday/core/text.hpp"
#include "oddjobs/career/tuning_files.hpp"
#include "oddjobs/module/job_list.hpp"

#include <utility>

namespace oddjobs {
namespace {

ByType load_more_tuning(const Folders& folders) {
    ByType loaded;
    for (const TuningFile& file : more_tuning_files()) {
        loaded.add(file.load(folders));
    }
    return loaded;
}

} // namespace

OpenJobs::OpenJobs(const Folders& folders)
    : tariff(folders), more_tuning_(load_more_tuning(folders)) {
    for (const JobModule& job : job_modules()) {
        jobs_.push_back(job.open(folders));
    }
}

void OpenJobs::reload(const Folders& folders) {
    for (std::unique_ptr<benday::Job>& job : jobs_) {
        std::unique_ptr<benday::Job> fresh = open_job(job->facts().name, folders);
        if (fresh->tuning_hash() != job->tuning_hash()) {
            retired_.push_back(std::exchange(job, std::move(fresh)));
        }
    }
    more_tuning_ = load_more_tuning(folders);
    tariff = Tariff(folders);
}

const benday::Job& OpenJobs::named(std::string_view name) const {
    return *jobs_.at(benday::require_name("the job", name, job_names()));
}

} // namespace oddjobs
