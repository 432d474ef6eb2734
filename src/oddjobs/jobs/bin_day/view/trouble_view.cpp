#include "oddjobs/jobs/bin_day/view/trouble_view.hpp"

#include "benday/core/clock.hpp"
#include "benday/core/easing.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/jobs/bin_day/art/muck.hpp"
#include "oddjobs/jobs/bin_day/art/rubbish.hpp"
#include "oddjobs/jobs/bin_day/art/spills.hpp"
#include "oddjobs/jobs/bin_day/rules/fires.hpp"
#include "oddjobs/jobs/bin_day/view/ground_marks.hpp"

#include <cmath>

namespace oddjobs::bin_day {
namespace {

using benday::closing_share;
using benday::hop;
using benday::Placement;
using benday::seconds_per_tick;

float flame_size(const Fire& fire) {
    return fire.state == FireState::burning ? 1.1f + 0.4f * static_cast<float>(fire.size) : 0;
}

} // namespace

TroubleView::TroubleView(const World& world)
    : flame_(art::make_flame()), pile_(art::make_fire_pile(false)),
      burnt_pile_(art::make_fire_pile(true)), hay_(art::make_hay_pile(false)),
      burnt_hay_(art::make_hay_pile(true)), raccoon_(art::make_raccoon()),
      goose_(art::make_goose()), puddle_(art::make_puddle()), slops_(art::make_slops()),
      spark_ring_(make_ring(1, palette::orange)), flame_sizes_(world.fires.size()),
      animals_(world.raccoons.size()) {}

void TroubleView::advance(const World& world) {
    flame_sizes_.resize(world.fires.size());
    animals_.resize(world.raccoons.size());
    for (std::size_t index = 0; index < flame_sizes_.size(); ++index) {
        float& size = flame_sizes_[index];
        size += (flame_size(world.fires[index]) - size) * closing_share(seconds_per_tick, 0.08f);
    }
    for (std::size_t index = 0; index < animals_.size(); ++index) {
        const Raccoon& raccoon = world.raccoons[index];
        Animal& animal = animals_[index];
        const float turn = turn_between(animal.yaw, benday::yaw_toward(raccoon.facing));
        animal.yaw += turn * closing_share(seconds_per_tick, 0.04f);
        animal.metres_walked += glm::length(raccoon.velocity) * seconds_per_tick;
        animal.ticks_out += raccoon.mischief == Mischief::hiding ? 0 : 1;
    }
}

void TroubleView::draw(Scene& scene, const Glimpse& glimpse) const {
    // The game may have been rolled back, or played on, since the view last advanced.
    const World& world = glimpse.now();
    for (int index = 0; index < std::min(std::ssize(flame_sizes_), std::ssize(world.fires));
         ++index) {
        draw_fire(scene, glimpse, index);
    }
    for (int index = 0; index < std::min(std::ssize(animals_), std::ssize(world.raccoons));
         ++index) {
        draw_raccoon(scene, glimpse, index);
    }
    for (const Puddle& puddle : world.puddles) {
        constexpr float spreading_ticks = 40;
        const float age = glimpse.clock() - static_cast<float>(puddle.drying.start);
        const float left = static_cast<float>(puddle.drying.end) - glimpse.clock();
        const float size = benday::ease_in_out(std::min(age, 2 * left) / spreading_ticks);
        add_ground_mark(scene, puddle.is_slops ? slops_ : puddle_, puddle.position,
                        static_cast<float>(puddle.drying.start), 1.2f * puddle.radius * size);
    }
}

void TroubleView::draw_fire(Scene& scene, const Glimpse& glimpse, int index) const {
    const Fire& fire = glimpse.now().fires[index];
    const vec3 ground = glimpse.standing(fire.position);
    const Placement heap{.at = ground, .yaw = 70.0f * static_cast<float>(index)};
    const bool is_hay = glimpse.state.town().place == Place::village;
    const MeshRef& fuel = is_hay ? hay_ : pile_;
    const MeshRef& ashes = is_hay ? burnt_hay_ : burnt_pile_;
    if (fire.spot != none) {
        scene.things.push_back(
            {.mesh = fire.state == FireState::out ? ashes : fuel, .transform = heap.matrix()});
    }
    constexpr float warning_from = 0.7f;
    if (will_spread(glimpse.now(), fire) &&
        fire.smoulder.progress(glimpse.clock()) > warning_from) {
        add_ground_mark(scene, spark_ring_, next_fire_place(glimpse.state, fire), 0,
                        0.8f + 0.2f * art::wave(4 * glimpse.seconds));
    }

    constexpr float least_visible = 0.05f;
    const float size = flame_sizes_[index];
    if (size < least_visible) {
        return;
    }
    const float phase = glimpse.seconds + static_cast<float>(index);
    scene.things.push_back(art::flickering(flame_, ground, size, phase));
    scene.things.back().silhouette = silhouette_of(palette::orange);
    scene.things.back().fades_cards = false;
}

void TroubleView::draw_raccoon(Scene& scene, const Glimpse& glimpse, int index) const {
    const Raccoon& raccoon = glimpse.now().raccoons[index];
    if (raccoon.mischief == Mischief::hiding || raccoon.mischief == Mischief::gone) {
        return;
    }
    constexpr float leap_ticks = 26;
    const Animal& animal = animals_[index];
    const float progress = raccoon.timer.progress(glimpse.clock());
    art::PestPose pose{.at = glimpse.raccoon(index),
                       .yaw = animal.yaw,
                       .metres_walked = animal.metres_walked,
                       .seconds = glimpse.seconds};
    benday::Thing style{.silhouette = silhouette_of(palette::smoke), .fades_cards = false};
    scene.blobs.push_back({pose.at, 0.6f});
    pose.at.y += 1.6f * hop(animal.ticks_out / leap_ticks);

    if (raccoon.mischief == Mischief::winding_up) {
        pose.rear_up = benday::ease_in_out(2 * progress);
        style.flash = with_opacity(palette::red, 0.55f * progress);
    } else if (raccoon.mischief == Mischief::tipping) {
        pose.rear_up = 0.7f + 0.3f * std::sin(glimpse.seconds * 16);
    } else if (raccoon.mischief == Mischief::reeling) {
        pose.at.y += hop(progress);
        pose.tumble = 360 * progress;
        style.flash = with_opacity(palette::white, 1 - progress);
    } else if (raccoon.mischief == Mischief::fleeing) {
        // It is sent flying out of the top of the picture.
        pose.at.y += 30 * progress;
        pose.tumble = 1080 * progress;
        style.silhouette = {};
    }
    if (glimpse.state.town().place == Place::village) {
        art::add_goose(scene, goose_, pose, style);
    } else {
        art::add_raccoon(scene, raccoon_, pose, style);
    }
}

} // namespace oddjobs::bin_day
