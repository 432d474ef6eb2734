#include "oddjobs/jobs/sundae_drive/art/customers.hpp"

#include "oddjobs/jobs/sundae_drive/art/customer_clothes.hpp"
#include "oddjobs/jobs/sundae_drive/art/customer_hats.hpp"

#include <glm/matrix.hpp>

#include <algorithm>
#include <cmath>

namespace oddjobs::art {
namespace {

using benday::transform_point;

// Measured from the hips. A far belly stops short of the head, which is in the same mesh.
constexpr benday::Belly near_belly{.centre = {0, 0.17f, -0.08f}, .reach = 0.85f};
constexpr benday::Belly far_belly{.centre = {0, 0.14f, -0.08f}, .reach = 0.66f};
constexpr vec3 customer_shoulder{0.27f, 0.52f, 0};
constexpr float customer_head_height = 1.08f;

constexpr float metres_per_waddle = 1.9f;

/// The first ice cream doubles a waist, and each one after it adds less.
float swell_for(float roundness) {
    return 2.9f * roundness / (std::abs(roundness) + 1.25f);
}

float leg_length(const CustomerLooks& looks) {
    return hip_height * looks.stretch;
}

/// A large head is raised, so that its chin stays out of the chest.
MeshBuilder::Scope grown_head(MeshBuilder& mesh, const CustomerLooks& looks) {
    return mesh.place({.at = {0, 0.35f * (looks.head_size - 1), 0},
                       .scale = looks.head_size * vec3{1.05f, 1, 1}});
}

void make_customer_heads(CustomerModel& model, const CustomerLooks& looks) {
    MeshBuilder mesh;
    add_customer_head(mesh, looks);
    add_hair_and_hat(mesh, looks, Seen::close);
    const MeshRef blank = mesh.build();
    const auto with_face = [&](std::optional<Mood> mood) {
        {
            const auto grown = grown_head(mesh, looks);
            mesh.copy(*blank);
            if (mood) {
                add_expression(mesh, looks, *mood);
            } else {
                add_dazed_expression(mesh, looks);
            }
        }
        return mesh.build();
    };
    for (int mood = 0; mood < mood_count; ++mood) {
        model.heads.at(mood) = with_face(static_cast<Mood>(mood));
    }
    model.figure.head = model.heads.front();
    model.figure.dazed_head = with_face(std::nullopt);
}

void add_customer_sleeve(MeshBuilder& mesh, const CustomerLooks& looks) {
    const auto forward = mesh.place({.pitch = 90});
    add_turning(mesh, {.profile = {{0, -0.16f}, {0.135f, 0.12f}, {0.1f, 1}},
                       .colours = {looks.shirt},
                       .sides = 5});
}

void add_customer_leg(MeshBuilder& mesh, const CustomerLooks& looks) {
    const float sole = -leg_length(looks);
    add_turning(mesh, {.profile = {{0.115f, sole + 0.08f}, {0.165f, 0.05f}},
                       .colours = {looks.trousers},
                       .sides = 5,
                       .finish = Finish::inked});
    const auto foot = mesh.place({.at = {0, sole, 0.07f}, .scale = {1, 1, 1.55f}});
    add_turning(mesh, {.profile = {{0, 0}, {0.17f, 0}, {0.14f, 0.14f}, {0, 0.2f}},
                       .colours = {looks.shoes},
                       .sides = 6});
}

mat4 somersault_of(const CustomerLooks& looks, const CustomerPose& pose) {
    const vec3 waist = pose.figure.at + vec3{0, looks.size, 0};
    const Placement turned{.at = waist, .yaw = pose.figure.yaw, .pitch = -pose.somersault};
    return turned.matrix() * Placement{.yaw = -pose.figure.yaw}.matrix() *
           Placement{.at = -waist}.matrix();
}

/// What the hands and the head do, measured from the hips. Pairs run from right to left.
struct Manner {
    std::array<vec3, 2> hands{};
    Placement head;
    float hop = 0;
};

/// Somebody who stands idle shows a mood with the whole body.
void act_out(Manner& manner, const CustomerPose& pose) {
    const float seconds = pose.figure.seconds;
    const float idle = 1 - std::min(4 * pose.figure.pace, 1.0f);
    const auto hold_hands_at = [&](vec3 left) {
        manner.hands[0] = glm::mix(manner.hands[0], left * vec3{-1, 1, 1}, idle);
        manner.hands[1] = glm::mix(manner.hands[1], left, idle);
    };
    switch (pose.mood) {
    case Mood::calm:
        manner.head.yaw = 12 * wave(seconds * 0.17f) * idle;
        break;
    case Mood::eager:
        hold_hands_at({0.17f + 0.05f * wave(seconds * 3.6f), 0.42f, 0.52f});
        manner.hop = 0.1f * std::abs(wave(seconds * 1.8f)) * idle;
        break;
    case Mood::cross:
        hold_hands_at({0.5f, 0.16f, 0.14f});
        manner.hands[0] = {-0.68f, 0.92f + 0.1f * wave(seconds * 5), 0.36f};
        manner.head = {.yaw = 11 * wave(seconds * 2.2f), .pitch = 7};
        break;
    case Mood::delighted:
        hold_hands_at({0.7f, 0.45f + 0.08f * wave(seconds * 1.8f), 0.2f});
        manner.head.roll = 10 * wave(seconds * 0.9f);
        break;
    }
}

/// The right hand lifts the cone to the mouth, and the head bobs to meet it. Returns how far.
float lift_cone(Manner& manner, float seconds) {
    const float reach = 0.5f + 0.5f * wave(seconds * 1.4f);
    manner.hands[0] = glm::mix(vec3{-0.5f, 0.52f, 0.62f}, vec3{-0.34f, 0.6f, 0.6f}, reach);
    manner.head.yaw = -10;
    manner.head.pitch = 12 * reach;
    return reach;
}

/// Moves a point out as far as the body's surface has moved beside it.
vec3 clear_of_belly(vec3 point, float swell) {
    constexpr float waist = 0.38f;
    const float up = std::clamp((point.y - near_belly.centre.y) / 0.62f, -1.0f, 1.0f);
    const vec2 outward = benday::on_ground(point - near_belly.centre);
    return point + benday::raised(benday::direction_of(outward)) * (waist * swell * (1 - up * up));
}

} // namespace

CustomerModel make_customer(const CustomerLooks& looks) {
    CustomerModel model{.figure = {.size = looks.size}};
    make_customer_heads(model, looks);
    MeshBuilder mesh;
    add_clothed_torso(mesh, looks, false);
    model.figure.torso = mesh.build();
    add_clothed_torso(mesh, looks, true);
    model.stuffed_torso = mesh.build();
    add_customer_sleeve(mesh, looks);
    model.figure.sleeve = mesh.build();
    add_bead(mesh, {}, vec3{0.14f}, looks.skin, 6);
    model.figure.hand = mesh.build();
    add_customer_leg(mesh, looks);
    model.figure.leg = mesh.build();
    if (is_carried(looks.accessory)) {
        add_carried(mesh, looks, Seen::close);
        model.carried = mesh.build();
    }
    return model;
}

MeshRef make_far_customer(const CustomerLooks& looks) {
    MeshBuilder mesh;
    for (const float side : both_sides) {
        add_taper(mesh, {0.19f * side, 0, 0.02f}, {0.15f * side, leg_length(looks), 0},
                  {0.17f, 0.16f}, looks.trousers, 3);
    }
    {
        const auto hips = mesh.place({.at = {0, leg_length(looks), 0}});
        add_far_torso(mesh, looks);
        {
            const auto hand = mesh.place({.at = {0.5f, 0.16f, 0.05f}});
            add_carried(mesh, looks, Seen::afar);
        }
        const auto neck = mesh.place({.at = {0, customer_head_height, 0.03f}, .pitch = -10});
        const auto grown = grown_head(mesh, looks);
        add_far_head(mesh, looks);
        add_hair_and_hat(mesh, looks, Seen::afar);
    }
    return mesh.build();
}

void add_customer(Scene& scene, const CustomerModel& model, const CustomerLooks& looks,
                  const CustomerPose& pose, const Thing& style) {
    const Figure& figure = model.figure;
    const Gesture gesture = pose.figure.gesture;
    const Joints joints = joints_of(figure, pose.figure);
    const mat4 to_hips = glm::inverse(joints.torso);
    Manner manner{.hands = {transform_point(to_hips * joints.hands[0], {}),
                            transform_point(to_hips * joints.hands[1], {})}};
    if (gesture == Gesture::none) {
        act_out(manner, pose);
    }
    const float reach = pose.cone ? lift_cone(manner, pose.figure.seconds) : 0;

    // A belly grows taller as well as wider, and lifts the head.
    const float swell = swell_for(pose.roundness);
    const vec3 taller{1, 1 + 0.24f * swell, 1};
    const float stilts = gesture == Gesture::knocked_out ? 0 : leg_length(looks) - hip_height;
    const mat4 whole = somersault_of(looks, pose) *
                       Placement{.at = {0, figure.size * (stilts + manner.hop), 0}}.matrix();
    const mat4 torso = whole * joints.torso;

    const bool is_dazed = gesture == Gesture::knocked_out || gesture == Gesture::flinch;
    const Placement neck{.at = {0, 0.15f * swell, 0.04f * swell}};
    add_part(scene, is_dazed ? figure.dazed_head : model.heads.at(static_cast<int>(pose.mood)),
             torso * neck.matrix() * to_hips * joints.head * manner.head.matrix(), style);
    scene.things.back().has_dots = false;

    add_part(scene, swell > 0.5f ? model.stuffed_torso : figure.torso,
             torso * Placement{.scale = taller}.matrix(), style);
    scene.things.back().belly = near_belly;
    scene.things.back().belly.swell = swell;

    for (std::size_t index = 0; index < both_sides.size(); ++index) {
        const vec3 shoulder = customer_shoulder * vec3{both_sides.at(index), 1, 1};
        vec3& hand = manner.hands.at(index);
        hand = clear_of_belly(hand, swell) * taller;
        add_part(scene, figure.sleeve,
                 torso * reaching(clear_of_belly(shoulder, swell) * taller, hand), style);
        add_part(scene, figure.hand, torso * Placement{.at = hand}.matrix(), style);
        add_part(scene, figure.leg, whole * joints.legs.at(index), style);
    }
    if (model.carried) {
        add_part(scene, model.carried, torso * Placement{.at = manner.hands[1]}.matrix(), style);
    }
    if (pose.cone) {
        const Placement held{.at = manner.hands[0],
                             .pitch = -14 * reach,
                             .roll = -12 * reach,
                             .scale = vec3{0.55f + 0.45f * pose.cone_left}};
        add_part(scene, pose.cone, torso * held.matrix(), style);
    }
}

void add_far_customer(Scene& scene, const MeshRef& mesh, const CustomerLooks& looks,
                      const CustomerPose& pose, const Thing& style) {
    const FigurePose& figure = pose.figure;
    const float swell = swell_for(pose.roundness);
    const float step = wave(figure.metres_walked / metres_per_waddle) * std::sqrt(figure.pace);
    const bool bounces = pose.mood == Mood::eager || figure.gesture == Gesture::cheer;
    const float hop = bounces ? 0.2f * std::abs(wave(figure.seconds * 1.3f)) : 0;
    const Placement placement{.at = figure.at + vec3{0, 0.14f * std::abs(step) + hop, 0},
                              .yaw = figure.yaw,
                              .roll = 9 * step,
                              .scale = looks.size * vec3{1, 1 + 0.07f * swell, 1}};
    Thing rounded = style;
    rounded.belly = far_belly;
    rounded.belly.centre.y += leg_length(looks);
    rounded.belly.swell = swell;
    add_part(scene, mesh, somersault_of(looks, pose) * placement.matrix(), rounded);
}

} // namespace oddjobs::art
