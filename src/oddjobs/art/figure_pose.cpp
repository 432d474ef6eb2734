#include "oddjobs/art/figure_pose.hpp"

#include "benday/core/easing.hpp"

#include <glm/trigonometric.hpp>

#include <cmath>

namespace oddjobs::art {
namespace {

constexpr float metres_per_stride = 3.2f;

// Measured from the hips, on the figure's left.
constexpr vec3 shoulder{0.33f, 0.58f, 0};
constexpr vec3 resting_hand{0.58f, 0.1f, 0.05f};
constexpr vec3 raised_hand{0.56f, 1.56f, 0};
constexpr vec3 head_middle{0, 1.08f, 0.03f};

/// Heads look up by so many degrees, so that a high camera sees faces.
constexpr float chin_up = 17;

/// One side's arm and leg, given as if on the left.
struct Limbs {
    vec3 hand = resting_hand;
    float kick = 0; ///< Degrees forward.
};

struct Stance {
    Limbs left;
    Limbs right;
    float lift = 0;  ///< Of the whole body, in metres.
    float fall = 0;  ///< Of the whole body, in degrees backward.
    float bow = 0;   ///< Of the torso, in degrees forward.
    float twist = 0; ///< Of the torso, in degrees to the left.
    float nod = 0;   ///< Of the head, in degrees forward.
    float broom_pitch = 0;

    void hold_both_hands_at(vec3 hand) {
        left.hand = hand;
        right.hand = hand;
    }
};

/// `swing` runs from -1, with the leg back, to 1, with the leg forward.
Limbs striding(float swing, float pace) {
    const vec3 pump{0, 0.2f * pace + 0.2f * std::abs(swing), -0.5f * swing};
    return {.hand = resting_hand + pump, .kick = 58 * swing};
}

Stance walking(const FigurePose& pose) {
    const float vigour = std::sqrt(glm::clamp(pose.pace, 0.0f, 1.0f));
    const float swing = wave(pose.metres_walked / metres_per_stride) * vigour;
    const float breath = wave(pose.seconds * 0.45f) * (1 - vigour);
    return {.left = striding(swing, vigour),
            .right = striding(-swing, vigour),
            .lift = 0.16f * std::abs(swing),
            .bow = 11 * pose.pace + 2 * breath,
            .twist = 12 * swing,
            .nod = -8 * pose.pace - 4 * breath};
}

/// Quick at first, and then held, so that an action shows in its first frames.
float snap(float progress) {
    return benday::overshoot(progress * 2.2f);
}

void throw_it(Stance& stance, float progress) {
    const float thrown = snap(progress);
    stance.hold_both_hands_at(glm::mix(raised_hand, vec3{0.36f, 0.85f, 0.9f}, thrown));
    stance.bow = glm::mix(-16.0f, 22.0f, thrown);
    stance.lift += 0.25f * benday::hop(progress);
}

void whack(Stance& stance, float progress) {
    const float struck = snap(progress);
    stance.right.hand = glm::mix(vec3{0.58f, 1.15f, 0.1f}, vec3{0.1f, 0.45f, 0.68f}, struck);
    stance.left.hand = glm::mix(vec3{0.1f, 0.7f, 0.5f}, vec3{0.05f, 0.42f, 0.5f}, struck);
    stance.bow = glm::mix(-14.0f, 20.0f, struck);
    stance.twist = glm::mix(-28.0f, 8.0f, struck);
    stance.broom_pitch = glm::mix(-45.0f, 84.0f, struck);
}

void pull_lever(Stance& stance, float progress) {
    const float pulled = snap(progress);
    stance.hold_both_hands_at(glm::mix(vec3{0.15f, 1, 0.85f}, vec3{0.15f, 0.35f, 0.7f}, pulled));
    stance.bow = glm::mix(14.0f, -20.0f, pulled);
}

void point(Stance& stance, float seconds) {
    stance.right.hand = {0.6f, 1.05f, 1.05f + 0.08f * wave(seconds * 3)};
    stance.twist = 16;
}

void kneel(Stance& stance, float seconds) {
    const float press = 0.1f * wave(seconds * 3);
    stance.left = {.hand = {0.24f, 0.3f + press, 0.7f}, .kick = -78};
    stance.right = {.hand = {0.24f, 0.3f - press, 0.7f}, .kick = -78};
    stance.lift = -0.33f;
    stance.bow = 24;
}

void cheer(Stance& stance, float seconds) {
    const float beat = wave(seconds * 1.3f);
    const float jump = std::abs(beat);
    stance.left = {.hand = {0.85f + 0.12f * beat, 1 + 0.4f * jump, 0.1f}, .kick = 24 * beat};
    stance.right = {.hand = {0.85f - 0.12f * beat, 1 + 0.4f * jump, 0.1f}, .kick = -24 * beat};
    stance.lift = 0.5f * jump;
    stance.bow = -8;
}

void flinch(Stance& stance, float progress) {
    const float fright = 1 - benday::ease_in_out(progress);
    stance.hold_both_hands_at(glm::mix(resting_hand, vec3{0.75f, 1.1f, 0.35f}, fright));
    stance.left.kick = 50 * fright;
    stance.lift += 0.35f * benday::hop(progress);
    stance.bow = -26 * fright;
}

Stance knocked_out(float seconds) {
    return {.left = {.hand = {0.95f, 0.75f, -0.15f}, .kick = 22 + 8 * wave(seconds)},
            .right = {.hand = {0.95f, 0.4f, -0.15f}},
            .lift = -0.22f,
            .fall = 86,
            .nod = 30 + 5 * wave(seconds * 0.6f)};
}

Stance stance_for(const FigurePose& pose) {
    Stance stance = walking(pose);
    switch (pose.gesture) {
    case Gesture::none:
        break;
    case Gesture::carry_overhead:
        stance.hold_both_hands_at(raised_hand);
        stance.bow = 0;
        break;
    case Gesture::carry_front:
        stance.hold_both_hands_at({0.34f, 0.5f, 0.62f});
        stance.bow = -5;
        stance.twist = 0;
        break;
    case Gesture::throw_it:
        throw_it(stance, pose.progress);
        break;
    case Gesture::whack:
        whack(stance, pose.progress);
        break;
    case Gesture::pull_lever:
        pull_lever(stance, pose.progress);
        break;
    case Gesture::point:
        point(stance, pose.seconds);
        break;
    case Gesture::kneel:
        kneel(stance, pose.seconds);
        break;
    case Gesture::cheer:
        cheer(stance, pose.seconds);
        break;
    case Gesture::flinch:
        flinch(stance, pose.progress);
        break;
    case Gesture::knocked_out:
        return knocked_out(pose.seconds);
    }
    return stance;
}

mat4 hips_of(const Figure& figure, const FigurePose& pose, const Stance& stance) {
    const vec3 squashed = vec3{1} + vec3{0.2f, -0.28f, 0.2f} * pose.squash;
    const Placement feet{
        .at = pose.at, .yaw = pose.yaw, .roll = -pose.lean, .scale = squashed * figure.size};
    const Placement hips{.at = {0, hip_height + stance.lift, 0}, .pitch = -stance.fall};
    return feet.matrix() * hips.matrix();
}

} // namespace

mat4 reaching(vec3 from, vec3 to) {
    const vec3 span = to - from;
    const vec2 level = benday::on_ground(span);
    const Placement placement{.at = from,
                              .yaw = benday::yaw_toward(level),
                              .pitch = -glm::degrees(std::atan2(span.y, glm::length(level))),
                              .scale = {1, 1, glm::length(span)}};
    return placement.matrix();
}

Joints joints_of(const Figure& figure, const FigurePose& pose) {
    const Stance stance = stance_for(pose);
    const mat4 hips = hips_of(figure, pose, stance);
    const mat4 torso = hips * Placement{.yaw = stance.twist, .pitch = stance.bow}.matrix();
    const Placement neck{.at = head_middle, .yaw = -stance.twist, .pitch = stance.nod - chin_up};
    const Placement grip{.at = stance.right.hand * vec3{-1, 1, 1}, .pitch = stance.broom_pitch};
    Joints joints{.torso = torso, .head = torso * neck.matrix(), .grip = torso * grip.matrix()};

    for (std::size_t index = 0; index < both_sides.size(); ++index) {
        const float side = both_sides.at(index);
        const Limbs& limbs = side > 0 ? stance.left : stance.right;
        const vec3 mirror{side, 1, 1};
        const vec3 hand = limbs.hand * mirror;
        const Placement hip{.at = {0.19f * side, 0, 0}, .pitch = -limbs.kick};
        joints.sleeves.at(index) = torso * reaching(shoulder * mirror, hand);
        joints.hands.at(index) = torso * Placement{.at = hand}.matrix();
        joints.legs.at(index) = hips * hip.matrix();
    }
    return joints;
}

void add_figure(Scene& scene, const Figure& figure, const FigurePose& pose, const Thing& style) {
    const std::size_t first = scene.things.size();
    const Joints joints = joints_of(figure, pose);
    const bool dazed = pose.gesture == Gesture::knocked_out || pose.gesture == Gesture::flinch;
    add_part(scene, figure.torso, joints.torso, style);
    add_part(scene, dazed ? figure.dazed_head : figure.head, joints.head, style);
    scene.things.back().has_dots = false;
    for (std::size_t index = 0; index < both_sides.size(); ++index) {
        add_part(scene, figure.sleeve, joints.sleeves.at(index), style);
        add_part(scene, figure.hand, joints.hands.at(index), style);
        add_part(scene, figure.leg, joints.legs.at(index), style);
    }
    if (pose.gesture == Gesture::whack && pose.has_broom) {
        add_part(scene, figure.broom, joints.grip, style);
    }
    light_rims(scene, first);
}

} // namespace oddjobs::art
