#include "benday/core/easing.hpp"
#include "benday/geometry/limb.hpp"
#include "benday/scene/bending.hpp"
#include "oddjobs/jobs/wobble_league/hazards/raft.hpp"
#include "oddjobs/jobs/wobble_league/scenery/dressing.hpp"
#include "oddjobs/jobs/wobble_league/view/hazards/hazard_view.hpp"

#include <algorithm>

namespace oddjobs::wobble_league {
namespace {

using art::wave;

constexpr Colour skin = rgb(0xc65ce0);
constexpr Colour suckers = rgb(0xffd6f0);
constexpr std::size_t squid_bones = 6;

MeshRef make_mantle() {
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

class Squid : public HazardView {
public:
    explicit Squid(const State& state) : state_(state) {}

    void draw(benday::Scene& scene, std::span<const vec3> tips) const override {
        for (std::size_t index = 0; index < tips.size(); ++index) {
            draw_tentacle(scene, state_.grabbers[index], tips[index],
                          scene.seconds + 1.3f * static_cast<float>(index));
        }
        draw_grip(scene);
    }

    /// It swims to and fro, and every so often comes to press its face against the glass.
    void draw_beyond(benday::Scene& scene) const override {
        constexpr float visit_seconds = 8;
        constexpr float size = 1.3f;
        const float seconds = scene.seconds;
        const float nearness = benday::ease_in_out(0.6f + 1.2f * wave(seconds / visit_seconds));
        const vec3 head{3.2f * wave(seconds / 23), 2.3f + 0.2f * wave(seconds / 3.1f),
                        tank_front - 4.4f + 3.5f * nearness};
        const benday::Thing style{.is_shadow_baked = true,
                                  .smush = {.centre = {head.x, head.y, tank_front - 0.12f},
                                            .normal = {0, 0, 1},
                                            .spread = 0.6f}};
        const Placement placement{.at = head,
                                  .roll = -14 * wave(seconds / 23 + 0.25f) +
                                          6 * nearness * wave(seconds),
                                  .scale = vec3{size}};
        art::add_part(scene, head_, placement.matrix(), style);
        for (const float spread : art::spread(6, 2.4f)) {
            const vec3 root = head + size * vec3{1.2f * spread, -1, 0};
            const vec3 stir{wave(seconds / 2.7f + spread), wave(seconds / 2.1f + 2 * spread), 0};
            const vec3 tip =
                root + size * vec3{3.2f * spread, 2 * std::abs(spread) - 0.6f, 1} + stir * 0.55f;
            add_arm(scene, {root, tip, -up}, 1.15f * glm::distance(root, tip), 0.75f, style);
        }
    }

    /// Its eyes.
    void add_landmarks(std::vector<vec3>& points) const override {
        points.emplace_back(0, 3.4f, tank_front);
    }

private:
    void draw_tentacle(benday::Scene& scene, const Grabber& tentacle, vec3 tip, float beat) const {
        const float idleness = std::max(1 - glm::distance(tip, tentacle.rest) / 2, 0.0f);
        tip += vec3{0.7f * wave(beat / 3.3f), 0.3f * wave(beat / 1.9f),
                    0.4f * wave(beat / 2.6f + 0.25f)} *
               idleness;
        // It slides out of the water as far as it needs to.
        const float length = 1.22f * glm::distance(tentacle.root, tip) + 0.4f;
        const vec2 inward = benday::direction_of(-on_ground(tentacle.root));
        add_arm(scene, {tentacle.root, tip, up - raised(inward) * 0.4f}, length, 1, {});
    }

    /// Two arms curl over the side of the raft that is about to go under.
    void draw_grip(benday::Scene& scene) const {
        constexpr vec2 rim{13.5f, 8.6f};
        if (!is_raft_gripped(state_)) {
            return;
        }
        for (const float side : art::both_sides) {
            const vec2 edge = glm::normalize(state_.downhill +
                                             benday::right_of(state_.downhill) * (0.17f * side)) *
                              rim;
            const vec2 outward = glm::normalize(edge / (rim * rim));
            const vec3 root = raised(edge + outward * 1.8f, -1.6f);
            const vec3 tip =
                raised(edge - outward * 1.3f, 0.25f + 0.1f * wave(3 * scene.seconds + side / 4));
            add_arm(scene, {root, tip, up + raised(outward) * 0.3f}, 5.6f, 1.15f, {});
        }
    }

    void add_arm(benday::Scene& scene, const benday::Reach& reach, float length, float girth,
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

    const State& state_;
    MeshRef head_ = make_mantle();
    MeshRef arm_ = make_arm();
};

} // namespace

std::unique_ptr<HazardView> make_squid_view(const State& state) {
    return std::make_unique<Squid>(state);
}

} // namespace oddjobs::wobble_league
