#include "oddjobs/jobs/jobs.hpp"

#include "oddjobs/jobs/bag_drop/module.hpp"
#include "oddjobs/jobs/bin_day/module.hpp"
#include "oddjobs/jobs/dust_up/module.hpp"
#include "oddjobs/jobs/sundae_drive/module.hpp"
#include "oddjobs/jobs/wobble_league/module.hpp"

namespace oddjobs {

std::vector<JobModule> built_in_jobs() {
    return {
        bin_day::describe(), sundae_drive::describe(),  bag_drop::describe(),
        dust_up::describe(), wobble_league::describe(),
    };
}

} // namespace oddjobs
