#include "oddjobs/jobs/sundae_drive/view/truck_view.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/jobs/sundae_drive/rules/gadgets.hpp"
#include "oddjobs/jobs/sundae_drive/rules/tower.hpp"
#include "oddjobs/jobs/sundae_drive/scenery/surface.hpp"

#include <algorithm>
#include <cmath>

namespace oddjobs::sundae_drive {

using benday::seconds_per_tick;

static_assert(art::liveries.size() == livery_names.size());

void TruckView::Spring::pull_to(float wanted) {
    constexpr float stiffness = 90;
    constexpr float damping = 9;
    speed += (stiffness * (wanted - value) - damping * speed) * seconds_per_tick;
    value += speed * seconds_per_tick;
}

TruckView::TruckView(const State& state)
    : livery_(state.progress.livery), model_(art::make_ice_cream_truck(art::liveries.at(livery_))),
      trail_(pose_of(state.truck.body)), velocity_(state.truck.body.velocity) {}

void TruckView::advance(const State& state, const Step& step) {
    constexpr float most_steer = 32;
    constexpr float hardest_push = 14; // Metres a second, each second.
    constexpr float serving_speed = 1.5f;
    const benday::Vehicle& body = state.truck.body;
    if (livery_ != state.progress.livery) {
        livery_ = state.progress.livery;
        model_ = art::make_ice_cream_truck(art::liveries.at(livery_));
    }
    trail_.follow(pose_of(body), step);
    const vec2 push = benday::limited((body.velocity - velocity_) / seconds_per_tick, hardest_push);
    velocity_ = body.velocity;

    roll_.pull_to(-0.5f * glm::dot(push, benday::right_of(body.forward)));
    pitch_.pull_to(-0.24f * glm::dot(push, body.forward));
    bounce_.pull_to(0);
    awning_.pull_to(glm::length(body.velocity) < serving_speed && !state.ticks_closed ? 1 : 0);
    ease(pose_.steer, -most_steer * body.steering, 0.04f);
    pose_.is_braking = state.truck.is_braking;
    pose_.cone_turn = std::fmod(pose_.cone_turn + (state.truck.plays_jingle ? 1.5f : 0), 360.0f);

    pose_.has_cannon = state.progress.has(Gadget::cannon);
    pose_.has_megaphone = state.progress.has(Gadget::megaphone);
    pose_.has_turbo = state.progress.has(Gadget::turbo);
    ease(pose_.turbo, is_boosting(state) ? 1 : 0, 0.06f);
    ease(pose_.recoil, 0, 0.08f);
    ease(pose_.shout, 0, 0.3f);

    // In the air its nose follows its flight.
    vec2 tilt = tilt_on_ground(state, pose_of(body), truck_half_size);
    tilt = state.truck.ticks_flying > 0 ? vec2{-3.5f * state.truck.rise, 0} : tilt;
    ease(pose_.tilt, tilt.x, 0.04f);
    ease(pose_.bank, tilt.y, 0.04f);
    lifts_ = {lifts_.y, state.truck.lift};

    // A float would lose the wheels' small turns on a long drive.
    constexpr float whole_turns = 3267.256f;
    const float driven = glm::dot(trail_.moved(), body.forward);
    pose_.metres_driven = std::fmod(pose_.metres_driven + driven, whole_turns);
}

void TruckView::react(const Event& event) {
    if (event.what == Happening::bumped) {
        bounce_.speed += std::min(0.3f * static_cast<float>(event.amount), 2.5f);
    } else if (event.what == Happening::toppled || event.what == Happening::ran_over ||
               event.what == Happening::was_reset) {
        bounce_.speed += 2;
    } else if (event.what == Happening::fired) {
        pose_.recoil = 1;
    } else if (event.what == Happening::shouted) {
        pose_.shout = 1;
    } else if (event.what == Happening::restocked || event.what == Happening::landed ||
               event.what == Happening::tower_loaded) {
        bounce_.speed -= 2;
    } else if (event.what == Happening::stepped_in || event.what == Happening::stepped_out) {
        roll_.speed -= 40;
    } else if (event.what == Happening::served) {
        roll_.speed += 16;
    }
}

art::IceCreamTruckPose TruckView::pose(const Glimpse& glimpse) const {
    const Pose place = trail_.at(glimpse.blend);
    art::IceCreamTruckPose pose = pose_;
    pose.at = benday::raised(place.position, surface_height(glimpse.state.city, place.position) +
                                                 glm::mix(lifts_.x, lifts_.y, glimpse.blend));
    pose.yaw = benday::yaw_toward(place.forward);
    pose.roll = roll_.value + 0.5f * std::sin(pose.metres_driven * 0.6f);
    pose.pitch = pitch_.value + 0.25f * std::sin(pose.metres_driven * 0.9f);
    pose.bounce = bounce_.value + 0.008f * art::wave(glimpse.seconds * 6);
    pose.awning = std::abs(awning_.value);
    return pose;
}

void TruckView::draw(Scene& scene, const Glimpse& glimpse, const Cones& cones) const {
    const art::IceCreamTruckPose now = pose(glimpse);
    art::add_ice_cream_truck(scene, model_, now);
    if (const int scoops = tower_scoops(glimpse.state); scoops > 0) {
        const benday::Placement tray{.at = art::truck_tower_place};
        cones.add_tower(scene, now.body() * tray.matrix(), scoops, glimpse.state.truck.tower_sway);
    }
    const Pose place = trail_.at(glimpse.blend);
    for (const float ahead : {-1.5f, 0.0f, 1.5f}) {
        scene.blobs.push_back({glimpse.standing(place.position + place.forward * ahead), 1.6f});
    }
}

} // namespace oddjobs::sundae_drive
