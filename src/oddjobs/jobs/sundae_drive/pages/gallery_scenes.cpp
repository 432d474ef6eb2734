#include "oddjobs/jobs/sundae_drive/pages/gallery_scenes.hpp"

#include "benday/core/clock.hpp"

#include <utility>

namespace oddjobs::sundae_drive {
namespace {

using benday::Look;

/// Grows with the pixels that bellies add to the first viewport, away from the HUD at its edges.
float bulk_of_bellies(const benday::Scene& scene) {
    const benday::Viewport& viewport = scene.viewports.front();
    const benday::Camera& camera = viewport.camera;
    const benday::Rect clear = benday::centred(viewport.area.centre(), viewport.area.size * 0.6f);
    float bulk = 0;
    for (const benday::Thing& thing : scene.things) {
        const benday::vec3 middle = benday::transform_point(thing.transform, thing.belly.centre);
        if (thing.belly.swell > 0 && clear.contains(camera.project(middle, viewport.area))) {
            const float size = glm::length(thing.transform[1]) / glm::distance(middle, camera.eye);
            bulk += thing.belly.swell * size * size;
        }
    }
    return bulk;
}

/// Finds the moment, in the next minute or so, with the most belly in view.
GalleryScript find_bellies(const benday::Job& job, const Folders& folders, GalleryScript script) {
    return find_most(job, folders, std::move(script),
                     {benday::to_ticks(75), benday::to_ticks(1), bulk_of_bellies});
}

} // namespace

std::vector<Effect> gallery_scenes() {
    return {
        {.name = "edge-ink", .switched_by = &Look::edge_ink, .start = 4},
        {.name = "painted-sky", .switched_by = &Look::painted_sky, .start = 4},
        {.name = "haze", .switched_by = &Look::haze, .start = 4},
        {.name = "shadow-tint", .switched_by = &Look::shadow_tint, .start = 4},
        {.name = "saturation", .switched_by = &Look::saturation, .start = 4},
        {.name = "belly",
         .switched_by = &Look::belly,
         .seeks = find_bellies,
         .start = 0,
         .picture_after = 3,
         .length = 10,
         .moments = 5,
         .between_moments = 0.4f},
    };
}

} // namespace oddjobs::sundae_drive
