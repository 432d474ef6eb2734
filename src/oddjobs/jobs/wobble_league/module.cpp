#include "oddjobs/jobs/wobble_league/module.hpp"

#include "oddjobs/jobs/wobble_league/career/career.hpp"
#include "oddjobs/jobs/wobble_league/pages/gallery_scenes.hpp"
#include "oddjobs/jobs/wobble_league/pages/pages.hpp"
#include "oddjobs/jobs/wobble_league/wobble_league.hpp"

namespace oddjobs::wobble_league {

JobModule describe() {
    return {.facts = facts,
            .open = open,
            .career = job_career,
            .pages = job_pages,
            .gallery = gallery_scenes};
}

} // namespace oddjobs::wobble_league
