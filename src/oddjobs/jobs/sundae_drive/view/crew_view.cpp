#include "oddjobs/jobs/sundae_drive/view/crew_view.hpp"

#include "benday/core/easing.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/art/seat_tags.hpp"
#include "oddjobs/jobs/sundae_drive/art/uniform.hpp"
#include "oddjobs/jobs/sundae_drive/rules/crew.hpp"
#include "oddjobs/jobs/sundae_drive/rules/throwing.hpp"

#include <algorithm>

namespace oddjobs::sundae_drive {
namespace {

using art::Gesture;

constexpr int gesture_ticks = 36;

vec2 facing_for(const State& state, int seat) {
    const Hand& hand = state.hands[seat];
    if (is_on_foot(state, seat) && state.walker) {
        return state.walker->facing;
    }
    const benday::Vehicle& truck = state.truck.body;
    if (const std::optional<vec2> target = place_of_target(state, hand.target)) {
        return benday::direction_of(*target - truck.position);
    }
    return turned(truck.forward,
                  hand.post == Post::roof_left || hand.post == Post::front_left ? -35 : 50);
}

/// Three scoops go round over a juggler's hands.
void add_juggling(Scene& scene, const Cones& cones, const benday::mat4& chest, float seconds) {
    for (int ball = 0; ball < first_flavour_count; ++ball) {
        const float turns = 1.3f * seconds + static_cast<float>(ball) / first_flavour_count;
        const benday::Placement flying{
            .at = {0.5f * art::wave(turns), 0.75f + 0.45f * art::wave(turns + 0.25f), 0.95f},
            .roll = 360 * turns,
            .scale = vec3{0.6f}};
        art::add_part(scene, cones.of(ball), chest * flying.matrix());
    }
}

/// The fight on the roof takes the place of any other gesture.
void act_out(const Perch& perch, art::FigurePose& pose) {
    if (perch.splat_ticks > 0) {
        pose.gesture = Gesture::flinch;
        pose.progress = 0.4f;
        pose.lean += 14 * art::wave(3 * pose.seconds);
    } else if (perch.is_ducking) {
        pose.gesture = Gesture::kneel;
        pose.squash = 1;
    } else if (perch.flicking_at != nobody) {
        pose.gesture = Gesture::carry_overhead;
    }
}

Gesture gesture_for(Happening what) {
    switch (what) {
    case Happening::served:
    case Happening::thrown:
    case Happening::flick_landed:
        return Gesture::throw_it;
    case Happening::wrong_flavour:
    case Happening::sold_out:
    case Happening::dropped:
    case Happening::ate:
    case Happening::gull_stole:
    case Happening::swapped:
    case Happening::bumped:
    case Happening::ran_over:
        return Gesture::flinch;
    case Happening::order_done:
    case Happening::jumped:
    case Happening::scored:
    case Happening::closed:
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
        members_.push_back(
            {.figure = art::make_parlour_figure(seat, {}), .facing = facing_for(state, seat)});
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

void CrewView::react(const State& state, const Event& event) {
    const Gesture gesture = gesture_for(event.what);
    const bool is_for_all = gesture == Gesture::cheer || event.what == Happening::bumped ||
                            event.what == Happening::ran_over;
    // A thrower's sale is made as the cone lands, long after the throw.
    const bool has_landed = event.what == Happening::served &&
                            !state.hands.at(event.seat).is_at_counter && !state.walker;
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
            member.figure = art::make_parlour_figure(seat, member.costume);
        }
    }
}

art::FigurePose CrewView::pose_of_seat(int seat, const Glimpse& glimpse,
                                       const art::IceCreamTruckPose& truck) const {
    const State& state = glimpse.state;
    const Member& member = members_[seat];
    const Hand& hand = state.hands[seat];
    art::FigurePose pose{.yaw = benday::yaw_toward(member.facing),
                         .gesture = member.gesture,
                         .progress = (member.ticks_since + glimpse.blend) / gesture_ticks,
                         .seconds = glimpse.seconds + 0.37f * seat};
    if (is_on_foot(state, seat) && state.walker) {
        const float speed = glm::length(state.walker->velocity);
        pose.at = glimpse.standing(walker_.at(glimpse.blend).position);
        pose.metres_walked = metres_walked_;
        pose.pace = std::min(speed / state.tuning.crew.walk_speed, 1.0f);
        return pose;
    }
    if (hand.is_on_roof()) {
        pose.at =
            art::truck_deck.at(static_cast<int>(hand.post) - static_cast<int>(Post::roof_left));
        pose.yaw -= truck.yaw;
        pose.lean = -truck.roll;
    } else {
        pose.at = hand.is_at_counter ? art::truck_hatch_places.at(hand.post == Post::hatch ? 0 : 1)
                                     : art::truck_cab;
        pose.yaw = hand.is_at_counter ? -100 : 0;
        pose.lean = hand.is_at_counter ? 2 * hand.cone.speed : 0;
    }
    if (state.parade) {
        act_out(state.parade->perches.at(seat), pose);
    }
    // There is no room inside to leap about.
    const bool is_cramped =
        !hand.is_on_roof() && (pose.gesture == Gesture::cheer || !hand.is_at_counter);
    pose.gesture =
        pose.gesture == Gesture::none || is_cramped ? Gesture::carry_front : pose.gesture;
    return pose;
}

void CrewView::draw_member(Scene& scene, const Glimpse& glimpse, int seat,
                           const art::FigurePose& pose, const Cones& cones) const {
    const State& state = glimpse.state;
    const Hand& hand = state.hands[seat];
    const art::Figure& figure = members_[seat].figure;
    const art::Joints joints = art::joints_of(figure, pose);
    if (is_driving(state, seat)) {
        art::add_part(scene, figure.head, joints.head);
        art::add_part(scene, figure.torso, joints.torso);
        return;
    }
    art::add_figure(scene, figure, pose,
                    {.silhouette = is_on_foot(state, seat) ? palette::seats.at(seat) : Colour{}});
    const benday::mat4 held =
        benday::Placement{.at = vec3{joints.hands[0][3]} + vec3{0, 0.15f, 0}, .yaw = pose.yaw}
            .matrix();
    if (state.parade && state.parade->perches.at(seat).splat_ticks > 0) {
        const benday::Placement dunce{.at = {0, 1.15f, 0.1f}, .roll = 170, .scale = vec3{1.5f}};
        art::add_part(scene, cones.of(hand.flavour), joints.head * dunce.matrix());
    } else if (hand.is_juggling) {
        add_juggling(scene, cones, joints.torso, glimpse.seconds);
    } else if (hand.is_at_counter) {
        cones.add_treat(scene, held, hand.cone.treat, hand.cone.lean);
    } else if (hand.busy_ticks == 0 && state.progress.flavours.at(hand.flavour).stock > 0) {
        art::add_part(scene, cones.of(hand.flavour), held);
    }
}

void CrewView::draw(Scene& scene, const Glimpse& glimpse, const art::IceCreamTruckPose& truck,
                    const Cones& cones) const {
    constexpr float ajar = 0.05f;
    const State& state = glimpse.state;
    for (int seat = 0; seat < std::ssize(members_); ++seat) {
        if (state.hands[seat].is_at_counter && truck.awning < ajar) {
            continue;
        }
        const art::FigurePose pose = pose_of_seat(seat, glimpse, truck);
        const std::size_t first = scene.things.size();
        draw_member(scene, glimpse, seat, pose, cones);
        if (is_on_foot(state, seat)) {
            scene.blobs.push_back({pose.at, 0.6f});
            continue;
        }
        for (benday::Thing& part : std::span(scene.things).subspan(first)) {
            part.transform = truck.body() * part.transform;
            part.has_rim = false;
        }
    }
}

void CrewView::draw_pins(const benday::Frame& frame, const Glimpse& glimpse,
                         const art::IceCreamTruckPose& truck) const {
    const State& state = glimpse.state;
    for (int seat = 0; seat < std::ssize(members_); ++seat) {
        const Hand& hand = state.hands[seat];
        if (frame.people.at(seat) && members_.size() > 1 &&
            (hand.is_on_roof() || hand.is_at_counter)) {
            const vec3 head =
                pose_of_seat(seat, glimpse, truck).at + vec3{0, hand.is_on_roof() ? 2.1f : 1.7f, 0};
            const vec2 tip =
                frame.canvas.project(glimpse.viewport, benday::transform_point(truck.body(), head));
            if (benday::Rect{vec2{seat_pin_height}, frame.canvas.size() - 2 * seat_pin_height}
                    .contains(tip)) {
                draw_seat_pin(frame.canvas, seat, tip);
            }
        }
    }
}

vec3 CrewView::place_of(int seat, const Glimpse& glimpse,
                        const art::IceCreamTruckPose& truck) const {
    const bool walks = is_on_foot(glimpse.state, seat);
    return (walks ? glimpse.standing(walker_.at(glimpse.blend).position) : truck.at) +
           vec3{0, 1, 0};
}

} // namespace oddjobs::sundae_drive
