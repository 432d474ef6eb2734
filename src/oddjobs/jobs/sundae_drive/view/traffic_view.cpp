#include "oddjobs/jobs/sundae_drive/view/traffic_view.hpp"

#include "benday/core/easing.hpp"
#include "oddjobs/art/cars.hpp"
#include "oddjobs/jobs/sundae_drive/scenery/scenery.hpp"

#include <algorithm>

namespace oddjobs::sundae_drive {
namespace {

MeshRef make_car(int looks) {
    benday::Random random("car", "looks", looks);
    benday::MeshBuilder mesh;
    art::add_car(mesh, random);
    return mesh.build();
}

} // namespace

void TrafficView::follow_rival(const State& state, const Step& step) {
    if (!state.rival) {
        rival_.reset();
        return;
    }
    const Pose place = pose_of(state.rival->body);
    rival_ = rival_.value_or(Trail(place));
    rival_->follow(place, step);
    rival_pose_.metres_driven += glm::length(rival_->moved());
    rival_pose_.is_splatted = state.rival->splat_ticks > 0;
    ease(rival_pose_.awning, state.rival->is_selling ? 1 : 0, 0.15f);
}

void TrafficView::draw_rival(Scene& scene, const Glimpse& glimpse) {
    if (!rival_ || glimpse.distance_to(rival_->at(1).position) > sight_metres ||
        !glimpse.sees(rival_->at(1).position, 6)) {
        return;
    }
    if (!van_) {
        van_ = art::make_rival_van();
    }
    const Pose place = rival_->at(glimpse.blend);
    const vec2 tilt = tilt_on_ground(glimpse.state, place, truck_half_size);
    art::RivalVanPose pose = rival_pose_;
    pose.at = glimpse.standing(place.position);
    pose.yaw = benday::yaw_toward(place.forward);
    pose.tilt = tilt.x;
    pose.bank = tilt.y;
    pose.seconds = glimpse.seconds;
    art::add_rival_van(scene, *van_, pose);
    scene.blobs.push_back({pose.at, 2.2f});
}

void TrafficView::advance(const State& state, const Step& step) {
    follow_rival(state, step);
    std::erase_if(cars_, [&](const auto& entry) {
        return std::ranges::find(state.cars, entry.first, &Car::id) == state.cars.end();
    });
    for (const Car& car : state.cars) {
        const auto [entry, is_new] = cars_.try_emplace(car.id, Seen{Trail(pose_of(car.body))});
        if (!is_new) {
            constexpr float roll_a_radian = -220; // Of one tick's turn.
            Seen& seen = entry->second;
            const vec2 right = benday::right_of(seen.trail.at(1).forward);
            ease(seen.roll, roll_a_radian * glm::dot(car.body.forward, right), 0.15f);
            seen.trail.follow(pose_of(car.body), step);
            ++seen.ticks;
        }
    }
}

void TrafficView::draw(Scene& scene, const Glimpse& glimpse) {
    constexpr float growing_ticks = 30;
    draw_rival(scene, glimpse);
    for (const Car& car : glimpse.state.cars) {
        const auto known = cars_.find(car.id);
        if (known == cars_.end() || !glimpse.sees(car.body.position, 2 * car_half_size.x)) {
            continue;
        }
        Seen& seen = known->second;
        if (!seen.mesh) {
            seen.mesh = make_car(car.looks);
        }
        // One that sets off in sight, far up the street, grows out of the haze.
        const bool is_newcomer = seen.ticks < glimpse.state.tick - 1;
        const float size = is_newcomer ? benday::ease_in_out((seen.ticks + 1) / growing_ticks) : 1;
        const Pose place = seen.trail.at(glimpse.blend);
        const vec2 tilt = tilt_on_ground(glimpse.state, place, car_half_size);
        const benday::Placement placement{.at = glimpse.standing(place.position),
                                          .yaw = benday::yaw_toward(place.forward),
                                          .pitch = tilt.x,
                                          .roll = seen.roll + tilt.y,
                                          .scale = vec3{size}};
        art::add_part(scene, seen.mesh, placement.matrix());
        for (const float ahead : {-1.0f, 1.0f}) {
            scene.blobs.push_back({glimpse.standing(place.position + place.forward * ahead), 1.2f});
        }
    }
}

} // namespace oddjobs::sundae_drive
