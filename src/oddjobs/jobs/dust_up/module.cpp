#include "oddjobs/jobs/dust_up/module.hpp"

#include "oddjobs/jobs/dust_up/career/career.hpp"
#include "oddjobs/jobs/dust_up/dust_up.hpp"
#include "oddjobs/jobs/dust_up/pages/pages.hpp"
#include "oddjobs/screens/gallery.hpp"

namespace oddjobs::dust_up {
namespace {

std::vector<Effect> gallery_scenes() {
    return {{.name = "sprite-outline",
             .switched_by = &benday::Look::sprite_outline,
             .start = 2,
             .moments = 24,
             .between_moments = 0.7f}};
}

} // namespace

JobModule describe() {
    return {.facts = facts,
            .open = open,
            .career = job_career,
            .pages = job_pages,
            .gallery = gallery_scenes};
}

} // namespace oddjobs::dust_up
