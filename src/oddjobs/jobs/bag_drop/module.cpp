#include "oddjobs/jobs/bag_drop/module.hpp"

#include "oddjobs/jobs/bag_drop/bag_drop.hpp"
#include "oddjobs/jobs/bag_drop/career/career.hpp"
#include "oddjobs/jobs/bag_drop/editor/commands.hpp"
#include "oddjobs/jobs/bag_drop/pages/pages.hpp"

namespace oddjobs::bag_drop {

JobModule describe() {
    return {.facts = facts,
            .open = open,
            .career = job_career,
            .pages = job_pages,
            .commands = commands};
}

} // namespace oddjobs::bag_drop
