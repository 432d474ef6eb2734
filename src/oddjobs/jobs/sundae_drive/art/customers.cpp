#include "oddjobs/jobs/sundae_drive/art/customers.hpp"

#include "oddjobs/art/face.hpp"
#include "oddjobs/art/headgear.hpp"

#include <cmath>

namespace oddjobs::art {
namespace {

using benday::transform_point;

constexpr std::array customer_skins{rgb(0xffd9bd), rgb(0xf5bf96), rgb(0xdb9e70), rgb(0xb87a4e),
                                    rgb(0x8d5a3b)};
constexpr std::array customer_hairs{rgb(0x5a3524), rgb(0x332a40), rgb(0xc9632e), rgb(0xf2bd4a),
                                    rgb(0xe8e2f2), rgb(0x5a48d8), rgb(0xff7fb5), rgb(0x2fb8a8)};
constexpr std::array shirts{rgb(0xff9ad0), rgb(0x8fa4ff), rgb(0x74e0bd), rgb(0xffd95e),
                            rgb(0xc08cf5), rgb(0xff8f70), rgb(0xfff6ee), rgb(0x5cc4f5)};
constexpr std::array trousers{rgb(0x4d4a86), rgb(0x3f6fc0), rgb(0x8a5a8c), rgb(0xe8d2b0),
                              rgb(0x3c8a84)};
constexpr std::array shoes{rgb(0x38344f), rgb(0xffffff), rgb(0xe8455c), rgb(0xffc233),
                           rgb(0x8d5a3b)};

/// Measured from the hips.
constexpr benday::Belly belly{.centre = {0, 0.22f, -0.06f}, .reach = 0.62f};
constexpr float head_height = 1.08f;

constexpr float metres_per_waddle = 1.9f;

void add_party_hat(MeshBuilder& mesh, const CustomerLooks& looks) {
    if (looks.has_party_hat) {
        add_horn(mesh, {.at = {0.1f, 0.44f, 0}, .roll = -14}, {0.26f, 0.7f}, palette::yellow);
    }
}

MeshRef make_head(const CustomerLooks& looks, Eyes eyes) {
    MeshBuilder mesh;
    {
        const auto grown = mesh.place({.scale = vec3{looks.head_size}});
        add_face(mesh, looks.skin, eyes);
        add_hairstyle(mesh, looks.hairstyle, looks.hair);
        add_party_hat(mesh, looks);
    }
    return mesh.build();
}

/// It has rings enough to stay round as the belly swells.
MeshRef make_torso(const CustomerLooks& looks) {
    const vec2 hem = looks.body == Body::frock ? vec2{0.54f, -0.26f} : vec2{0.33f, -0.1f};
    MeshBuilder mesh;
    mesh.lathe({.profile = {hem, {0.39f, 0.08f}, {0.39f, 0.3f}, {0.35f, 0.56f}, {0, 0.84f}},
                .colour = looks.shirt,
                .sides = 8});
    return mesh.build();
}

/// It is squeezed to about half its length to reach the hand, so the hand is made long.
MeshRef make_arm(const CustomerLooks& looks) {
    MeshBuilder mesh;
    {
        const auto forward = mesh.place({.pitch = 90});
        mesh.lathe({.profile = {{0, -0.2f}, {0.15f, 0.1f}, {0.12f, 0.8f}},
                    .colour = looks.shirt,
                    .finish = Finish::plain,
                    .sides = 5});
        mesh.ball({.at = {0, 1, 0},
                   .radii = {0.15f, 0.27f, 0.15f},
                   .colour = looks.skin,
                   .finish = Finish::plain,
                   .sides = 5});
    }
    return mesh.build();
}

MeshRef make_leg(const CustomerLooks& looks) {
    MeshBuilder mesh;
    mesh.lathe({.profile = {{0.13f, 0.12f - hip_height}, {0.17f, 0.05f}},
                .colour = looks.trousers,
                .sides = 5});
    mesh.box({.at = {0, -hip_height, 0.08f},
              .size = {0.28f, 0.19f, 0.46f},
              .colour = looks.shoes,
              .finish = Finish::plain,
              .top_scale = {0.8f, 0.7f}});
    return mesh.build();
}

mat4 somersault_of(const CustomerLooks& looks, const CustomerPose& pose) {
    const vec3 waist = pose.figure.at + vec3{0, looks.size, 0};
    const Placement turned{.at = waist, .yaw = pose.figure.yaw, .pitch = -pose.somersault};
    return turned.matrix() * Placement{.yaw = -pose.figure.yaw}.matrix() *
           Placement{.at = -waist}.matrix();
}

/// The right hand lifts the cone to the mouth, and the head bobs to meet it.
void lick(Scene& scene, Joints& joints, const CustomerPose& pose) {
    constexpr vec3 right_shoulder{-0.33f, 0.58f, 0};
    const float reach = 0.5f + 0.5f * wave(pose.figure.seconds * 1.4f);
    const vec3 hand = glm::mix(vec3{-0.36f, 0.42f, 0.8f}, vec3{-0.14f, 0.56f, 0.72f}, reach);
    const Placement held{
        .at = hand, .pitch = -14 * reach, .scale = vec3{0.55f + 0.45f * pose.cone_left}};
    joints.sleeves[0] = joints.torso * reaching(right_shoulder, hand);
    joints.head = joints.head * Placement{.yaw = -10, .pitch = 20 * reach}.matrix();
    add_part(scene, pose.cone, joints.torso * held.matrix());
}

} // namespace

CustomerLooks customer_looks(Random& random, bool is_child) {
    CustomerLooks looks;
    looks.body = random.percent(45) ? Body::frock : Body::shirt;
    looks.hairstyle = static_cast<Hairstyle>(random.below(hairstyle_count));
    looks.hair = random.pick(customer_hairs);
    looks.skin = random.pick(customer_skins);
    looks.shirt = random.pick(shirts);
    looks.trousers = random.pick(trousers);
    looks.shoes = random.pick(shoes);
    looks.size = random.uniform(0.86f, 0.96f) * (is_child ? 0.68f : 1);
    looks.head_size = is_child ? 1.2f : 1;
    return looks;
}

Figure make_customer(const CustomerLooks& looks) {
    return {.head = make_head(looks, Eyes::open),
            .dazed_head = make_head(looks, Eyes::crossed),
            .torso = make_torso(looks),
            .sleeve = make_arm(looks),
            .leg = make_leg(looks),
            .size = looks.size};
}

MeshRef make_far_customer(const CustomerLooks& looks) {
    const float hem = looks.body == Body::frock ? 0.56f : 0.42f;
    MeshBuilder mesh;
    for (const float side : both_sides) {
        mesh.box({.at = {0.19f * side, 0, 0},
                  .size = {0.26f, hip_height, 0.3f},
                  .colour = looks.trousers,
                  .finish = Finish::plain});
    }
    const auto hips = mesh.place({.at = {0, hip_height, 0}});
    mesh.lathe(
        {.profile = {{hem, -0.16f}, {0.48f, 0.3f}, {0, 0.9f}}, .colour = looks.shirt, .sides = 6});
    const auto head = mesh.place({.at = {0, head_height, 0}, .scale = vec3{looks.head_size}});
    mesh.ball({.radii = vec3{head_radius}, .colour = looks.skin, .sides = 6});
    add_party_hat(mesh, looks);
    const auto swept_back = mesh.place({.pitch = -50});
    mesh.lathe({.profile = {{0.55f, -0.06f}, {0.42f, 0.36f}, {0, 0.56f}},
                .colour = looks.hair,
                .finish = Finish::plain,
                .sides = 6});
    return mesh.build();
}

void add_customer(Scene& scene, const Figure& figure, const CustomerLooks& looks,
                  const CustomerPose& pose, const Thing& style) {
    Joints joints = joints_of(figure, pose.figure);
    if (pose.cone) {
        lick(scene, joints, pose);
    }
    const mat4 turned = somersault_of(looks, pose);
    const Gesture gesture = pose.figure.gesture;
    const bool is_dazed = gesture == Gesture::knocked_out || gesture == Gesture::flinch;
    add_part(scene, is_dazed ? figure.dazed_head : figure.head, turned * joints.head, style);

    Thing rounded = style;
    rounded.belly = belly;
    rounded.belly.swell = pose.roundness;
    add_part(scene, figure.torso, turned * joints.torso, rounded);

    // The arms make room for the belly.
    const vec3 left = transform_point(joints.torso, {1, 0, 0}) - transform_point(joints.torso, {});
    for (std::size_t index = 0; index < both_sides.size(); ++index) {
        const Placement aside{.at = left * (0.2f * pose.roundness * both_sides.at(index))};
        add_part(scene, figure.sleeve, turned * aside.matrix() * joints.sleeves.at(index));
        add_part(scene, figure.leg, turned * joints.legs.at(index), style);
    }
}

void add_far_customer(Scene& scene, const MeshRef& mesh, const CustomerLooks& looks,
                      const CustomerPose& pose, const Thing& style) {
    const FigurePose& figure = pose.figure;
    const float step = wave(figure.metres_walked / metres_per_waddle) * std::sqrt(figure.pace);
    const Placement placement{.at = figure.at + vec3{0, 0.14f * std::abs(step), 0},
                              .yaw = figure.yaw,
                              .roll = 9 * step,
                              .scale = vec3{looks.size}};
    Thing rounded = style;
    rounded.belly = belly;
    rounded.belly.centre.y += hip_height;
    rounded.belly.swell = pose.roundness;
    add_part(scene, mesh, somersault_of(looks, pose) * placement.matrix(), rounded);
}

} // namespace oddjobs::art
