#include "oddjobs/jobs/wobble_league/view/squid.hpp"

#include "benday/core/easing.hpp"
#include "benday/scene/bending.hpp"
#include "oddjobs/jobs/wobble_league/rules/tentacles.hpp"
#include "oddjobs/jobs/wobble_league/scenery/dressing.hpp"

namespace oddjobs::wobble_league {
namespace {

using art::wave;

constexpr Colour skin = rgb(0xc65ce0);
constexpr Colour suckers = rgb(0xffd6f0);
constexpr std::size_t squid_bones = 6;

MeshRef make_head() {
    MeshBuilder mesh;
    mesh.ball({.radii = {1.9f, 1.55f, 1.6f}, .colour = skin, .sides = 18});
    const auto leaning = mesh.place({.pitch = -32});
    mesh.lathe({.profile = {{1.6f, 0.6f}, {1.75f, 1.5f}, {1.2f, 2.9f}, {0, 4.2f}},
                .colour = skin,
                .sides = 14});
    mesh.prism({.outline = {{-2.1f, 2.7f}, {0, 2.2f}, {2.1f, 2.7f}, {0, 4.3f}},
                .depth = 0.3f,
                .colour = art::lighter(skin)});
    for (const float side : art::both_sides) {
        mesh.ball({.at = {0.85f * side, -0.3f, 1.25f},
                   .radii = vec3{0.72f},
                   .colour = palette::white,
                   .sides = 12});
        mesh.ball({.at = {0.8f * side, -0.35f, 1.8f},
                   .radii = {0.33f, 0.38f, 0.22f},
                   .colour = palette::ink,
                   .finish = Finish::plain});
    }
    return mesh.build();
}

/// A metre a bone. Its suckers are on its front, which is the inside of its curl.
MeshRef make_arm() {
    constexpr int rings = 3 * squid_bones;
    const auto radius_at = [](float height) {
        return 0.62f - 0.075f * height;
    };
    std::vector<vec2> profile;
    for (int ring = 0; ring <= rings; ++ring) {
        const float height = static_cast<float>(ring) / 3;
        profile.emplace_back(radius_at(height), height);
    }
    profile.emplace_back(0, squid_bones + 0.2f);
    MeshBuilder mesh;
    mesh.lathe({.profile = profile, .colour = skin, .sides = 8});
    for (const float along : art::spread(8, squid_bones - 1.0f)) {
        const float height = along + 3.4f;
        for (const float side : art::both_sides) {
            const float radius = radius_at(height);
            mesh.ball({.at = {0.6f * side * radius, height, 0.65f * radius},
                       .radii = vec3{0.42f * radius},
                       .colour = suckers,
                       .finish = Finish::plain,
                       .sides = 5});
        }
    }
    return mesh.build();
}

MeshRef make_target() {
    MeshBuilder mesh;
    const std::vector<vec2> corners = benday::circle_points({}, tentacle_grasp, 16);
    for (std::size_t corner = 0; corner < corners.size(); ++corner) {
        const vec2 from = corners[corner];
        const vec2 to = corners[(corner + 1) % corners.size()];
        mesh.patch({from, to, to * 0.78f, from * 0.78f}, 0,
                   corner % 2 == 0 ? palette::yellow : palette::ink);
    }
    return mesh.build();
}

} // namespace

Squid::Squid(const State& state)
    : state_(state), head_(make_head()), arm_(make_arm()), target_(make_target()) {
    advance();
    advance();
}

void Squid::advance() {
    tips_before_ = std::exchange(tips_, {});
    for (const Tentacle& tentacle : state_.tentacles) {
        tips_.push_back(tentacle.tip);
    }
}

void Squid::draw(benday::Scene& scene, float blend) const {
    if (tips_.empty()) {
        return;
    }
    draw_in_tank(scene);
    for (std::size_t index = 0; index < tips_.size(); ++index) {
        draw_tentacle(scene, index, blend);
    }
}

/// It swims to and fro, and every so often comes to press its face against the glass.
void Squid::draw_in_tank(benday::Scene& scene) const {
    constexpr float visit_seconds = 9;
    const float seconds = scene.seconds;
    const float nearness = benday::ease_in_out(0.5f + 1.1f * wave(seconds / visit_seconds));
    const vec3 head{4.6f * wave(seconds / 23), 2.45f + 0.2f * wave(seconds / 3.1f),
                    tank_front - 3.6f + 2.75f * nearness};
    const benday::Thing style{
        .is_shadow_baked = true,
        .smush = {.centre = {head.x, head.y, tank_front - 0.12f}, .normal = {0, 0, 1}}};
    const Placement placement{.at = head, .roll = -14 * wave(seconds / 23 + 0.25f)};
    art::add_part(scene, head_, placement.matrix(), style);
    for (const float spread : art::spread(6, 2.4f)) {
        const vec3 root = head + vec3{1.2f * spread, -1, 0};
        const vec3 stir{wave(seconds / 2.7f + spread), wave(seconds / 2.1f + 2 * spread), 0};
        const vec3 tip = root + vec3{3 * spread, 1.3f * std::abs(spread) - 1, 0.9f} + stir * 0.55f;
        add_arm(scene, {root, tip, -up}, 1.15f * glm::distance(root, tip), 0.6f, style);
    }
}

void Squid::draw_tentacle(benday::Scene& scene, std::size_t index, float blend) const {
    const Tentacle& tentacle = state_.tentacles[index];
    vec3 tip = glm::mix(tips_before_[index], tips_[index], blend);
    const float idleness = std::max(1 - glm::distance(tip, resting_tip(tentacle.root)) / 2, 0.0f);
    const float beat = scene.seconds + 1.3f * static_cast<float>(index);
    tip +=
        vec3{0.9f * wave(beat / 3.3f), 0.3f * wave(beat / 1.9f), 0.6f * wave(beat / 2.6f + 0.25f)} *
        idleness;

    // It slides out of its pool as far as it needs to.
    const float length = 1.22f * glm::distance(tentacle.root, tip) + 0.4f;
    const vec2 inward = benday::direction_of(-on_ground(tentacle.root));
    add_arm(scene, {tentacle.root, tip, up - raised(inward) * 0.4f}, length, 1, {});
    if (tentacle.doing == Tentacle::Doing::warning) {
        const float closing =
            1.5f - 0.5f * benday::ease_in_out(static_cast<float>(tentacle.ticks) / 20);
        const bool is_on_ring =
            state_.is_playing(Sport::sumo) && glm::length(tentacle.aim) < ring_radius + 1;
        const Placement placement{.at =
                                      raised(tentacle.aim, is_on_ring ? ring_height + 0.1f : 0.1f),
                                  .yaw = 200 * scene.seconds,
                                  .scale = vec3{closing}};
        art::add_part(scene, target_, placement.matrix(), {.surface = benday::Surface::glowing});
    }
}

void Squid::add_arm(benday::Scene& scene, const benday::Reach& reach, float length, float girth,
                    const benday::Thing& style) const {
    // It curls most near its tip.
    std::array<benday::Bone, squid_bones> arm;
    for (std::size_t bone = 0; bone < squid_bones; ++bone) {
        arm.at(bone) = {length / squid_bones,
                        scene.look.limbs ? 0.14f * static_cast<float>(bone) : 0};
    }
    std::array<vec3, squid_bones + 1> joints{};
    solve_limb(arm, reach, joints);

    // The joints are in the mesh's space, which is scaled by its girth.
    for (vec3& joint : joints) {
        joint /= girth;
    }
    art::add_part(scene, arm_, Placement{.scale = vec3{girth}}.matrix(), style);
    scene.things.back().bend =
        benday::bend_along(joints, 1, benday::direction_of(-on_ground(reach.bulge), {0, 1}));
}

} // namespace oddjobs::wobble_league
