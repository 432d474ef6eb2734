#include "oddjobs/jobs/bin_day/pages/gallery_scenes.hpp"

#include "benday/core/clock.hpp"
#include "benday/core/easing.hpp"
#include "oddjobs/jobs/bin_day/level/extras.hpp"

#include <algorithm>

namespace oddjobs::bin_day {
namespace {

using benday::Look;
using benday::vec2;

/// The share of the first viewport that water fills, if nothing hides it. Pixels near the middle
/// are tried, a few hundred of them.
float share_of_water(const benday::Scene& scene) {
    constexpr int tries_across = 16;
    const benday::Viewport& viewport = scene.viewports.front();
    std::vector<std::array<vec2, 3>> triangles;
    for (const benday::Thing& thing : scene.things) {
        const benday::Mesh& mesh = *thing.mesh;
        const auto corner = [&](std::size_t index) {
            const benday::vec3 point = mesh.vertices[mesh.indices[index]].position;
            return viewport.camera.project(benday::transform_point(thing.transform, point),
                                           viewport.area);
        };
        for (std::size_t first = 0;
             thing.surface == benday::Surface::water && first < mesh.indices.size(); first += 3) {
            triangles.push_back({corner(first), corner(first + 1), corner(first + 2)});
        }
    }

    int wet = 0;
    for (int tried = 0; tried < tries_across * tries_across; ++tried) {
        const vec2 step{benday::ivec2{tried % tries_across, tried / tries_across}};
        const vec2 share = 0.2f + 0.6f * (step + 0.5f) / static_cast<float>(tries_across);
        const vec2 pixel = viewport.area.corner + viewport.area.size * share;
        const auto is_left_of = [&](vec2 from, vec2 to) {
            return glm::dot(benday::right_of(to - from), pixel - from) < 0;
        };
        const auto covers = [&](const std::array<vec2, 3>& corners) {
            return is_left_of(corners[0], corners[1]) && is_left_of(corners[1], corners[2]) &&
                   is_left_of(corners[2], corners[0]);
        };
        wet += std::ranges::any_of(triangles, covers) ? 1 : 0;
    }
    return static_cast<float>(wet) / (tries_across * tries_across);
}

/// Moves the script to a moment with water in view: in its own level if it has one, or else in
/// those of the next few seeds. Failing that it takes the wettest.
GalleryScript find_water(const benday::Job& job, const Folders& folders, GalleryScript script) {
    constexpr int most_levels = 4;
    constexpr int between_looks = benday::to_ticks(2);
    constexpr float plenty = 0.15f;
    Viewfinder viewfinder(folders);

    GalleryScript best = script;
    float most_water = 0;
    for (int level = 0; level < most_levels && most_water < plenty; ++level) {
        GalleryTake take(job, script);
        while (!take.is_over()) {
            const float water = share_of_water(viewfinder.look_after(take, between_looks));
            if (water > most_water) {
                most_water = water;
                best = take.script();
                best.first_tick += take.ticks();
            } else if (most_water >= plenty) {
                break;
            }
        }
        script.options = with_next_seed(script.options);
    }
    return best;
}

template <Story story>
void tell(benday::Options& options) {
    write_extras(options, {.story = story});
}

void fit_time_machine(benday::Options& options) {
    Extras extras;
    extras.truck.add(PowerUp::time_machine);
    write_extras(options, extras);
}

void let_night_fall(Look& look, float seconds) {
    constexpr float dusk_seconds = 4;
    look.nightfall.amount = benday::ease_in_out(seconds / dusk_seconds);
}

void lay_mist(Look& look, float /*seconds*/) {
    look.air = {.density = 0.042f,
                .starts = 32,
                .colour = benday::rgb(0xe9ecf7),
                .ceiling = 9,
                .patchiness = 0.75f};
}

} // namespace

std::vector<Effect> gallery_scenes() {
    return {
        {.name = "halftone", .switched_by = &Look::halftone},
        {.name = "dither", .switched_by = &Look::dither},
        {.name = "posterize", .switched_by = &Look::posterize},
        {.name = "outline", .switched_by = &Look::outline},
        // The game's own camera keeps the crew from under the HUD, so this one goes in closer.
        {.name = "see-through", .switched_by = &Look::see_through, .moments = 24, .zoom = 1.8f},
        {.name = "snow", .switched_by = &Look::snow, .season = "winter"},
        {.name = "rain",
         .switched_by = &Look::rain,
         .prepare = tell<Story::storm>,
         .start = 8,
         .length = 15},
        {.name = "water",
         .switched_by = &Look::water,
         .place = "village",
         .seeks = find_water,
         .start = 0,
         .picture_after = 4,
         .length = 10},
        {.name = "rewind",
         .switched_by = &Look::rewind,
         .prepare = fit_time_machine,
         .command = "rewind",
         .picture_after = 1.5f,
         .length = 5},
        {.name = "portal",
         .switched_by = &Look::portal,
         .place = "village",
         .prepare = tell<Story::arrival>,
         .waits = true,
         .start = 0,
         .picture_after = 2.3f,
         .length = 7},
        {.name = "dump-pile", .switched_by = &Look::maps, .waits = true, .start = 0},
        {.name = "night",
         .switched_by = &Look::night,
         .dress = let_night_fall,
         .start = 20,
         .picture_after = 5,
         .length = 20},
        {.name = "fog", .switched_by = &Look::haze, .place = "village", .dress = lay_mist},
    };
}

} // namespace oddjobs::bin_day
