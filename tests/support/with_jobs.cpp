#include "oddjobs/jobs/jobs.hpp"
#include "oddjobs/module/job_list.hpp"

namespace {

[[gnu::constructor]] void register_built_in_jobs() {
    oddjobs::register_jobs(oddjobs::built_in_jobs());
}

} // namespace
