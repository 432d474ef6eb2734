#include "oddjobs/jobs/bin_day/view/truck_view.hpp"

#include "benday/core/clock.hpp"
#include "benday/core/easing.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/jobs/bin_day/rules/hopper.hpp"
#include "oddjobs/jobs/bin_day/view/ground_marks.hpp"

#include <algorithm>
#include <cmath>

namespace oddjobs::bin_day {
namespace {

using benday::seconds_per_tick;
using benday::yaw_toward;

/// Degrees, by the time that the front wheels' place is reached.
float turn_ahead(const Truck& before, const Truck& truck) {
    constexpr float wheel_ahead = 2.2f;
    constexpr float ticks_ahead = 20;
    const float yaw = yaw_toward(truck.pose.forward);
    if (truck.is_off_track) {
        return ticks_ahead * turn_between(yaw_toward(before.pose.forward), yaw);
    }
    return turn_between(yaw, yaw_toward(truck.plan.track().at(truck.along + wheel_ahead).forward));
}

/// A beam from each headlamp, and a work light over the hopper.
void add_lamps(Scene& scene, const benday::Pose& truck) {
    const vec2 nose = truck.position + truck.forward * 3.4f;
    for (const float side : art::both_sides) {
        const vec2 aside = benday::right_of(truck.forward) * side;
        scene.lights.push_back({.at = benday::raised(nose + aside * 0.9f, 1.2f),
                                .colour = with_opacity(benday::rgb(0xfff6d0), 0.9f),
                                .reach = 19,
                                .beam = benday::raised(truck.forward + aside * 0.1f, -0.14f),
                                .cone = 24,
                                .is_nocturnal = true});
    }
    scene.lights.push_back({.at = benday::raised(truck.position - truck.forward * 4.6f, 3.4f),
                            .colour = benday::rgb(0xd8f0ff),
                            .reach = 6,
                            .is_nocturnal = true});
}

} // namespace

TruckView::TruckView() : lorry_(art::make_lorry()), chevron_(make_chevron(palette::mint)) {}

void TruckView::advance(const World& before, const State& state) {
    constexpr float most_steer = 35;
    constexpr float most_pitch = 4;
    const World& now = state.world;
    const Truck& truck = now.truck;
    const float turn = turn_ahead(before.truck, truck);
    const float acceleration = (truck.speed - before.truck.speed) / seconds_per_tick;

    pose_.metres_driven +=
        glm::dot(truck.pose.position - before.truck.pose.position, truck.pose.forward);
    benday::ease_for_a_tick(pose_.steer, std::clamp(turn, -most_steer, most_steer), 0.1f);
    benday::ease_for_a_tick(pose_.roll, pose_.steer * truck.speed / 24, 0.2f);
    benday::ease_for_a_tick(pose_.pitch, std::clamp(-acceleration, -most_pitch, most_pitch), 0.12f);
    benday::ease_for_a_tick(pose_.gulp, 0, 0.1f);
    benday::ease_for_a_tick(pose_.way_lever, 0, 0.15f);
    benday::ease_for_a_tick(pose_.brake_lever, truck.halt.is_running(now.clock) ? 1 : 0, 0.05f);
    const float fill =
        static_cast<float>(truck.fill) / static_cast<float>(hopper_capacity(*state.level));
    benday::ease_for_a_tick(fill_, fill, is_crushing(now) ? 0.2f : 0.05f);
    gear_.advance(state);
}

void TruckView::react(const State& state, const Event& event) {
    gear_.react(state, event);
    if (event.what == Happening::emptied || event.what == Happening::long_throw ||
        event.what == Happening::swallowed || event.what == Happening::overfilled ||
        event.what == Happening::ram_struck || event.what == Happening::wheel_dropped) {
        pose_.gulp = 1;
    } else if (event.what == Happening::way_changed) {
        pose_.way_lever = 1;
    }
}

void TruckView::draw(Scene& scene, const Glimpse& glimpse) const {
    const benday::Pose truck = glimpse.truck();
    art::LorryPose pose = pose_;
    pose.at = benday::raised(truck.position);
    pose.yaw = yaw_toward(truck.forward);
    pose.seconds = glimpse.seconds;
    pose.roll += 0.7f * std::sin(pose.metres_driven * 2.3f);
    pose.pitch += 0.4f * std::sin(pose.metres_driven * 3.7f);
    pose.gulp += 0.6f * benday::hop(glimpse.now().truck.crush.progress(glimpse.clock()));
    art::add_lorry(scene, lorry_, pose);
    draw_fittings(scene, glimpse, pose);
    gear_.draw(scene, glimpse, pose);
    add_lamps(scene, truck);

    for (const float ahead : {-2.0f, 0.0f, 2.0f}) {
        scene.blobs.push_back({benday::raised(truck.position + truck.forward * ahead), 1.7f});
    }
    if (!glimpse.now().truck.is_off_track && !glimpse.state.level->is_parked) {
        draw_chevrons(scene, glimpse);
    }
}

void TruckView::draw_fittings(Scene& scene, const Glimpse& glimpse,
                              const art::LorryPose& pose) const {
    const Pieces& pieces = glimpse.state.level->pieces;
    const benday::mat4 chassis = art::chassis_of(pose);
    const auto bolt_on = [&](const MeshRef& mesh, const benday::Placement& placement) {
        art::add_part(scene, mesh, chassis * placement.matrix());
    };
    if (pieces.has(Piece::sorting)) {
        bolt_on(fittings_.glass_chute, {});
        bolt_on(fittings_.paper_chute, {});
    }
    if (!pieces.has(Piece::crusher)) {
        return;
    }
    const float progress = glimpse.now().truck.crush.progress(glimpse.clock());
    const float shut = std::min(3 * benday::hop(progress), 1.0f);
    const float strain = is_hopper_full(glimpse.state) ? 0.06f * art::wave(4 * glimpse.seconds) : 0;
    if (fill_ > 0.03f) {
        bolt_on(fittings_.heap, {.at = {0, 1.2f, -2.8f}, .scale = {1, fill_ + strain, 1}});
    }
    if (shut > 0) {
        bolt_on(fittings_.crusher_plate, {.at = {0, 2.55f, -2.3f}, .pitch = 70 - 108 * shut});
    }
    for (const float side : art::both_sides) {
        bolt_on(fittings_.crusher_handle,
                {.at = {1.4f * side, 1.1f, -3.2f}, .pitch = -70 * shut, .roll = -14 * side});
    }
}

void TruckView::draw_chevrons(Scene& scene, const Glimpse& glimpse) const {
    constexpr float spacing = 2.3f;
    constexpr float nearest = 4;
    constexpr float farthest = 26;
    const Truck& truck = glimpse.now().truck;
    const benday::Path& track = truck.plan.track();

    // They are counted back from the goal, so they lie still while the truck drives up to them.
    const float first = std::fmod(track.length() - truck.along, spacing);
    for (int index = 0; first + spacing * static_cast<float>(index) < farthest; ++index) {
        const float ahead = first + spacing * static_cast<float>(index);
        const float size = std::min({ahead - nearest, (farthest - ahead) / 3, 1.0f});
        if (size > 0 && truck.along + ahead < track.length()) {
            const benday::Pose pose = track.at(truck.along + ahead);
            add_ground_mark(scene, chevron_, pose.position, yaw_toward(pose.forward), size);
        }
    }
}

} // namespace oddjobs::bin_day
