#include "oddjobs/jobs/sundae_drive/module.hpp"

#include "oddjobs/film/cast.hpp"
#include "oddjobs/jobs/sundae_drive/art/ice_cream_truck.hpp"
#include "oddjobs/jobs/sundae_drive/art/models.hpp"
#include "oddjobs/jobs/sundae_drive/career/career.hpp"
#include "oddjobs/jobs/sundae_drive/pages/gallery_scenes.hpp"
#include "oddjobs/jobs/sundae_drive/pages/pages.hpp"
#include "oddjobs/jobs/sundae_drive/sundae_drive.hpp"

namespace oddjobs::sundae_drive {
namespace {

film::Player cast_truck(const film::Part& part) {
    return film::cast_jointed(part.size, [model = make_ice_cream_truck(art::liveries[0])](
                                             benday::Scene& scene, const film::Mark& mark) {
        add_ice_cream_truck(scene, model,
                            {.metres_driven = mark.metres, .cone_turn = 90 * mark.seconds});
    });
}

film::JobProps film_props() {
    return {.actors = {{"ice-cream-truck", cast_truck}}};
}

} // namespace

JobModule describe() {
    return {.facts = facts,
            .open = open,
            .career = job_career,
            .pages = job_pages,
            .gallery = gallery_scenes,
            .models = art::sundae_drive_models,
            .film_props = film_props};
}

} // namespace oddjobs::sundae_drive
