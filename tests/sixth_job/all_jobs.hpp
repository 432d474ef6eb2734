#pragma once

#include "oddjobs/jobs/jobs.hpp"
#include "sixth_job/leaf_sweep.hpp"

inline std::vector<oddjobs::JobModule> six_jobs() {
    std::vector<oddjobs::JobModule> jobs = oddjobs::built_in_jobs();
    jobs.push_back(oddjobs::leaf_sweep::describe()); // The one line.
    return jobs;
}
