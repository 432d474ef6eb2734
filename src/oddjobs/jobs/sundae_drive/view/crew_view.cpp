#include "oddjobs/jobs/sundae_drive/view/crew_view.hpp"

#include "oddjobs/art/wardrobe.hpp"

#include <algorithm>

namespace oddjobs::sundae_drive {
namespace {

using art::Gesture;

constexpr int gesture_ticks = 36;

art::Figure figure_for(int seat, const benday::Costume& costume) {
    constexpr float fits_the_truck = 0.84f;
    art::Outfit outfit = art::dressed(seat, costume.skin, costume.colour);
    outfit.size = fits_the_truck;
    return art::make_figure(outfit);
}

/// With no mate to do it, the driver goes to the hatch once the truck stands.
bool is_at_hatch(int seat, const State& state, const art::IceCreamTruckPose& truck) {
    const bool is_alone = state.hands.size() == 1 && !state.walker;
    return seat == hatch_seat || (is_alone && truck.awning > 0.4f);
}

vec2 facing_for(const State& state, int seat) {
    const benday::Vehicle& truck = state.truck.body;
    if (seat == driver_seat) {
        return state.walker ? state.walker->facing : truck.forward;
    }
    if (const Customer* target = find_customer(state, state.hands[seat].target)) {
        return benday::direction_of(target->position - truck.position);
    }
    return turned(truck.forward, seat == first_roof_seat ? -35 : 50);
}

Gesture gesture_for(Happening what) {
    switch (what) {
    case Happening::served:
    case Happening::thrown:
        return Gesture::throw_it;
    case Happening::wrong_flavour:
    case Happening::sold_out:
    case Happening::bumped:
    case Happening::ran_over:
        return Gesture::flinch;
    case Happening::order_done:
    case Happening::found_landmark:
    case Happening::earned_livery:
        return Gesture::cheer;
    default:
        return Gesture::none;
    }
}

} // namespace

CrewView::CrewView(const State& state) : walker_(driver_pose(state)) {
    for (int seat = 0; seat < std::ssize(state.hands); ++seat) {
        members_.push_back({.figure = figure_for(seat, {}), .facing = facing_for(state, seat)});
    }
}

void CrewView::advance(const State& state, const Step& step) {
    walker_.follow(driver_pose(state), step);
    metres_walked_ = state.walker ? metres_walked_ + glm::length(walker_.moved()) : 0;
    for (int seat = 0; seat < std::ssize(members_); ++seat) {
        Member& member = members_[seat];
        ease_round(member.facing, facing_for(state, seat), 0.05f);
        if (++member.ticks_since > gesture_ticks) {
            member.gesture = Gesture::none;
        }
    }
}

void CrewView::react(const Event& event) {
    const Gesture gesture = gesture_for(event.what);
    const bool is_for_all = gesture == Gesture::cheer || event.what == Happening::bumped ||
                            event.what == Happening::ran_over;
    // A thrower's sale is made as the cone lands, long after the throw.
    const bool has_landed = event.what == Happening::served && event.seat >= first_roof_seat;
    for (int seat = 0; seat < std::ssize(members_); ++seat) {
        if (gesture != Gesture::none && !has_landed && (is_for_all || seat == event.seat)) {
            members_[seat].gesture = gesture;
            members_[seat].ticks_since = 0;
        }
    }
}

void CrewView::dress(std::span<const benday::Costume> costumes) {
    for (int seat = 0; seat < std::ssize(members_); ++seat) {
        Member& member = members_[seat];
        if (costumes[seat] != member.costume) {
            member.costume = costumes[seat];
            member.figure = figure_for(seat, member.costume);
        }
    }
}

art::FigurePose CrewView::pose_of_seat(int seat, const Glimpse& glimpse,
                                       const art::IceCreamTruckPose& truck) const {
    const State& state = glimpse.state;
    const Member& member = members_[seat];
    art::FigurePose pose{.yaw = benday::yaw_toward(member.facing),
                         .gesture = member.gesture,
                         .progress = (member.ticks_since + glimpse.blend) / gesture_ticks,
                         .seconds = glimpse.seconds + 0.37f * seat};
    if (seat == driver_seat && state.walker) {
        const float speed = glm::length(state.walker->velocity);
        pose.at = glimpse.standing(walker_.at(glimpse.blend).position);
        pose.metres_walked = metres_walked_;
        pose.pace = std::min(speed / state.tuning.crew.walk_speed, 1.0f);
        return pose;
    }
    if (seat >= first_roof_seat) {
        pose.at = benday::transform_point(truck.body(), art::truck_deck.at(seat - first_roof_seat));
        pose.lean = -truck.roll;
        return pose;
    }
    const bool serves = is_at_hatch(seat, state, truck);
    pose.at = benday::transform_point(truck.body(), serves ? art::truck_hatch : art::truck_cab);
    pose.yaw = truck.yaw - (serves ? 90 : 0);
    if (pose.gesture != Gesture::throw_it || !serves) {
        // There is no room inside to leap about.
        pose.gesture = Gesture::carry_front;
    }
    return pose;
}

void CrewView::draw(Scene& scene, const Glimpse& glimpse, const art::IceCreamTruckPose& truck,
                    const Cones& cones) const {
    constexpr float ajar = 0.05f;
    const State& state = glimpse.state;
    for (int seat = 0; seat < std::ssize(members_); ++seat) {
        const art::Figure& figure = members_[seat].figure;
        const art::FigurePose pose = pose_of_seat(seat, glimpse, truck);
        const art::Joints joints = art::joints_of(figure, pose);
        const bool walks = seat == driver_seat && state.walker;
        if (walks) {
            art::add_figure(scene, figure, pose, {.silhouette = palette::seats[driver_seat]});
            scene.blobs.push_back({pose.at, 0.6f});
        } else if (seat >= first_roof_seat ||
                   (is_at_hatch(seat, state, truck) && truck.awning > ajar)) {
            art::add_figure(scene, figure, pose, {});
        } else {
            if (seat == driver_seat) {
                art::add_part(scene, figure.head, joints.head);
                art::add_part(scene, figure.torso, joints.torso);
            }
            continue;
        }
        const Hand& hand = state.hands[seat];
        if (hand.busy_ticks == 0 && state.progress.flavours.at(hand.flavour).stock > 0) {
            const benday::Placement held{.at = {0, 0.15f, 0.1f}};
            art::add_part(scene, cones.of(hand.flavour), joints.hands[0] * held.matrix());
        }
    }
}

vec3 CrewView::place_of(int seat, const Glimpse& glimpse,
                        const art::IceCreamTruckPose& truck) const {
    const bool walks = seat == driver_seat && glimpse.state.walker;
    return (walks ? benday::raised(walker_.at(glimpse.blend).position) : truck.at) + vec3{0, 1, 0};
}

} // namespace oddjobs::sundae_drive
