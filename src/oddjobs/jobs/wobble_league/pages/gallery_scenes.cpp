#include "oddjobs/jobs/wobble_league/pages/gallery_scenes.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/jobs/wobble_league/pages/grounds_scenes.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace oddjobs::wobble_league {
namespace {

using benday::Look;
using benday::Orbit;

void play_one_against_one(benday::Options& options) {
    options.seats = 2;
}

float bulk_of_ripples(const benday::Scene& scene) {
    float bulk = 0;
    for (const benday::Ripple& ripple : scene.ripples) {
        bulk += ripple.strength * ripple.radius * ripple.radius;
    }
    return bulk;
}

/// Those of a head in a scrum count for less, since little of them shows.
float length_of_smears(const benday::Scene& scene) {
    constexpr float elbow_room = 2.5f;
    constexpr float in_picture = 4.5f;
    float length = 0;
    for (const benday::Thing& thing : scene.things) {
        const auto is_near = [&](const benday::Thing& other) {
            return glm::distance(other.transform[3], thing.transform[3]) < elbow_room;
        };
        if (thing.smear.drag != benday::vec3{} &&
            glm::length(benday::vec3{thing.transform[3]}) < in_picture) {
            const auto crowding = static_cast<float>(std::ranges::count_if(scene.things, is_near));
            length += glm::length(thing.smear.drag) / (crowding * crowding);
        }
    }
    return scene.ripples.empty() ? length : 0;
}

/// Finds the moment, in the next half minute, at which most is rippled.
GalleryScript find_ripples(const benday::Job& job, const Folders& folders, GalleryScript script) {
    return find_most(job, folders, std::move(script), {benday::to_ticks(30), 3, bulk_of_ripples});
}

/// Finds the moment, in the next half minute, with the longest smears.
GalleryScript find_smears(const benday::Job& job, const Folders& folders, GalleryScript script) {
    return find_most(job, folders, std::move(script), {benday::to_ticks(30), 2, length_of_smears});
}

} // namespace

std::vector<Effect> gallery_scenes() {
    std::vector<Effect> scenes{
        {.name = "paint",
         .switched_by = &Look::paint,
         .place = "junkyard",
         .start = 16,
         .zoom = 1.4f},
        {.name = "lightmap",
         .switched_by = &Look::lightmap,
         .place = "film-lot",
         .start = 2,
         .viewpoint = Orbit{.target = {-5, 1, -4}, .distance = 27, .pitch = 28, .yaw = 16},
         .mode = "hot-potato"},
        {.name = "ambient-occlusion",
         .switched_by = &Look::ambient_occlusion,
         .place = "junkyard",
         .start = 2,
         .viewpoint =
             Orbit{.target = {-19.5f, 1.2f, -12}, .distance = 9.5f, .pitch = 36, .yaw = -25},
         .mode = "hot-potato"},
        {.name = "height-gradient",
         .switched_by = &Look::height_gradient,
         .place = "tiny-town",
         .start = 4,
         .viewpoint = Orbit{.target = {-14, -2, 4}, .distance = 25, .pitch = 22, .yaw = -12},
         .mode = "crown"},
        {.name = "hit-ripple",
         .switched_by = &Look::hit_ripple,
         .place = "film-lot",
         .seeks = find_ripples,
         .start = 5,
         .picture_after = 2,
         .length = 10},
        {.name = "smear",
         .switched_by = &Look::smear,
         .place = "aquarium",
         .prepare = play_one_against_one,
         .seeks = find_smears,
         .start = 2,
         .picture_after = 2,
         .length = 10,
         .viewpoint = Orbit{.target = {0, 1.5f, 0}, .distance = 17, .pitch = 32},
         .mode = "sumo"},
        {.name = "tank-glass",
         .switched_by = &Look::tank_glass,
         .place = "aquarium",
         .start = 2,
         .picture_after = 4,
         .viewpoint = Orbit{.target = {0, 3, -11}, .distance = 25, .pitch = 16, .yaw = 24}},
        {.name = "smush",
         .switched_by = &Look::smush,
         .place = "aquarium",
         .prepare = play_one_against_one,
         .start = 0,
         .picture_after = 0.7f,
         .viewpoint = Orbit{.target = {1.5f, 3, -11}, .distance = 18, .pitch = 14, .yaw = 20}},
        {.name = "tentacles",
         .switched_by = &Look::limbs,
         .place = "aquarium",
         .start = 7,
         .moments = 12,
         .between_moments = 0.6f},
    };
    std::ranges::copy(grounds_scenes(), std::back_inserter(scenes));
    return scenes;
}

} // namespace oddjobs::wobble_league
