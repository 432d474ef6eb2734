#include "oddjobs/jobs/wobble_league/park/robots.hpp"

#include "benday/geometry/limb.hpp"
#include "benday/scene/bending.hpp"
#include "oddjobs/jobs/wobble_league/scenery/plot.hpp"

namespace oddjobs::wobble_league {
namespace {

constexpr std::size_t robot_bones = 6;
constexpr float bone_length = 1.5f;
constexpr float ride_height = robot_height + 0.3f;

MeshRef make_body() {
    MeshBuilder mesh;
    mesh.ball({.radii = {1.05f, 0.85f, 1.15f}, .colour = rgb(0x7fd1c7), .sides = 12});
    mesh.rod({.from = {0, 0, 0.8f},
              .to = {0, 0, 1.6f},
              .radius = 0.48f,
              .colour = material::rubber,
              .sides = 9});
    art::add_disc(mesh, {0, 0, 1.6f + art::coat}, vec2{0.36f}, palette::glass);
    for (const float z : {-0.55f, 0.5f}) {
        mesh.rod({.from = {-0.18f, 1.2f, z},
                  .to = {0.18f, 1.2f, z},
                  .radius = 0.55f,
                  .colour = palette::yellow,
                  .sides = 10});
    }
    return mesh.build();
}

MeshRef make_leg() {
    constexpr int rings = 3 * robot_bones;
    std::vector<vec2> profile;
    for (int ring = 0; ring <= rings; ++ring) {
        profile.emplace_back(ring % 2 == 0 ? 0.17f : 0.13f,
                             bone_length * static_cast<float>(ring) / 3);
    }
    MeshBuilder mesh;
    mesh.lathe({.profile = profile, .colour = material::steel, .sides = 6});
    return mesh.build();
}

MeshRef make_foot() {
    MeshBuilder mesh;
    mesh.lathe(
        {.profile = {{0.52f, 0}, {0.42f, 0.25f}, {0, 0.42f}}, .colour = palette::red, .sides = 8});
    return mesh.build();
}

} // namespace

Robots::Robots(const Roam& roam)
    : roam_(roam), body_(make_body()), leg_(make_leg()), foot_(make_foot()) {
    const benday::Strider::Ray ray = [&roam](vec3 from, vec3 to) {
        const std::optional<Rigids::Hit> hit = roam.world.cast(from, to, kind::scenery);
        return hit ? std::optional(hit->at) : std::nullopt;
    };
    const benday::Strider::Settings gait{.stance = {{-1.7f, 1.3f}, {1.7f, 0.8f}, {0, -1.9f}},
                                         .slack = 1,
                                         .step_seconds = 0.32f,
                                         .step_height = 0.9f};
    for (int robot = 0; robot < robot_count; ++robot) {
        const benday::Pose pose = roam.layout.robot(robot, roam.tick);
        striders_.emplace_back(gait, ray, raised(pose.position, ride_height), pose.forward);
    }
}

void Robots::advance() {
    for (int robot = 0; robot < robot_count; ++robot) {
        const benday::Pose pose = roam_.layout.robot(robot, roam_.tick);
        striders_[robot].follow(raised(pose.position, ride_height), pose.forward);
    }
}

void Robots::draw(benday::Scene& scene) const {
    std::array<benday::Bone, robot_bones> leg;
    leg.fill({bone_length, scene.look.limbs ? 0.4f : 0});
    for (int robot = 0; robot < robot_count; ++robot) {
        const benday::Strider& strider = striders_[robot];
        const benday::Pose pose = roam_.layout.robot(robot, roam_.tick);
        const vec3 middle = raised(pose.position, ride_height);
        const benday::Stance stance{middle, glm::quat(up, strider.up()) *
                                                benday::turn_toward(pose.forward)};
        art::add_part(scene, body_, stance.matrix());
        for (const benday::Strider::Foot& foot : strider.feet()) {
            const vec3 outward = raised(benday::direction_of(on_ground(foot.at - middle)));
            std::array<vec3, robot_bones + 1> joints{};
            solve_limb(leg, {middle + outward * 0.7f, foot.at + up * 0.3f, outward + up}, joints);
            scene.things.push_back({.mesh = leg_, .bend = benday::bend_along(joints, bone_length)});
            art::add_part(scene, foot_, Placement{.at = foot.at}.matrix());
            scene.blobs.push_back({raised(on_ground(foot.at), 0.03f), 0.6f});
        }
    }
}

} // namespace oddjobs::wobble_league
