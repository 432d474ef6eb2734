#include "oddjobs/jobs/bin_day/module.hpp"

#include "oddjobs/jobs/bin_day/art/models.hpp"
#include "oddjobs/jobs/bin_day/bin_day.hpp"
#include "oddjobs/jobs/bin_day/career/career.hpp"
#include "oddjobs/jobs/bin_day/pages/film_props.hpp"
#include "oddjobs/jobs/bin_day/pages/gallery_scenes.hpp"
#include "oddjobs/jobs/bin_day/pages/pages.hpp"

namespace oddjobs::bin_day {

JobModule describe() {
    return {.facts = facts,
            .open = open,
            .career = job_career,
            .pages = job_pages,
            .wording = style_of,
            .gallery = gallery_scenes,
            .models = art::bin_day_models,
            .film_props = film_props};
}

} // namespace oddjobs::bin_day
