#include "oddjobs/jobs/bin_day/view/gear_models.hpp"

#include "benday/core/easing.hpp"

#include <cmath>

namespace oddjobs::bin_day {
namespace {

using art::reaching;
using art::wave;
using benday::mat4;
using benday::MeshRef;
using benday::Placement;
using benday::Scene;
using benday::Thing;
using benday::transform_point;
using benday::vec3;

constexpr float body_roof = 3.28f;
constexpr float cab_roof = 2.9f;
constexpr float camera_yaw = 15;

/// Puts gear on one truck for one frame.
class Fitter {
public:
    Fitter(Scene& scene, const art::LorryGear& parts, const art::LorryPose& pose,
           const Thing& style, const GearMotion& motion)
        : scene_(scene), parts_(parts), pose_(pose), style_(style), motion_(motion),
          chassis_(art::chassis_of(pose)) {}

    void funnel() {
        bolt_on(parts_.funnel, {.scale = vec3{1} + vec3{0.16f, 0.13f, 0} * pose_.gulp});
    }

    void arm(int index) {
        constexpr float bone = 1.7f;
        constexpr float least_rise = 1.1f;
        const float side = art::both_sides.at(index);
        const GearMotion::Reach& reach = motion_.arms.at(index);
        const float sway = 0.15f * wave(pose_.seconds * 0.6f + side / 4);
        const vec3 shoulder = on_truck({1.15f * side, 2.85f, -1.5f});
        const vec3 rest = on_truck({2.3f * side, 3.7f + sway, -2.1f});
        const vec3 wrist = glm::mix(rest, reach.target, reach.share);

        // The elbow folds up as the wrist comes in, and past their length the booms telescope.
        const float half_span = glm::distance(shoulder, wrist) / 2;
        const float rise = std::sqrt(std::max(bone * bone - half_span * half_span, least_rise));
        const vec3 elbow = (shoulder + wrist) / 2.0f + vec3{0, rise, 0};
        add(parts_.boom, reaching(shoulder, elbow));
        add(parts_.boom, reaching(elbow, wrist));
        add(parts_.knuckle, Placement{.at = shoulder}.matrix());
        add(parts_.knuckle, Placement{.at = elbow}.matrix());
        add(parts_.claw, Placement{.at = wrist, .yaw = pose_.yaw}.matrix());
    }

    void cannon() {
        const GearMotion::Reach& aim = motion_.cannon;
        const vec3 foot = on_truck({0, body_roof, 0.85f});
        const float idle = pose_.yaw + 90 + 35 * wave(pose_.seconds * 0.15f);
        const float aimed = benday::yaw_toward(benday::on_ground(aim.target - foot));
        const float yaw = idle + std::remainder(aimed - idle, 360.0f) * aim.share;
        const mat4 turret = Placement{.at = foot, .yaw = yaw}.matrix();
        add(parts_.cannon, turret);
        if (motion_.jet > 0) {
            jet(transform_point(turret, {0, 1.4f, 1.3f}), aim.target);
        }
    }

    /// It hangs from a davit at a front corner, and drops to the road for a halt.
    void anchor(int index) {
        const float side = art::both_sides.at(index);
        const float dropped = pose_.brake_lever;
        const vec3 davit{1.35f * side, 3.1f, 4.2f};
        const vec3 ring = glm::mix(davit - vec3{0, 0.3f, 0}, vec3{2 * side, 1.1f, 4.2f}, dropped);
        add(parts_.boom, reaching(on_truck({1.05f * side, 1.9f, 3.2f}), on_truck(davit)));
        add(parts_.chain, reaching(on_truck(davit), on_truck(ring)));
        bolt_on(parts_.anchor, {.at = ring,
                                .yaw = 40 * side,
                                .pitch = -12 - 38 * dropped,
                                .roll = 7 * wave(pose_.seconds * 0.7f) * (1 - dropped),
                                .scale = vec3{1.2f}});
    }

    void klaxon() {
        for (const float side : art::both_sides) {
            bolt_on(parts_.klaxon, {.at = {0.85f * side, cab_roof, 2.4f},
                                    .yaw = 22 * side,
                                    .scale = vec3{0.85f + motion_.honk}});
        }
    }

    /// They stand on each other's backs, and keep half turned to the camera.
    void piggy_banks(int count) {
        float height = body_roof;
        float size = 1.15f;
        for (int pig = 0; pig < count; ++pig) {
            const auto tier = static_cast<float>(pig);
            height += 0.4f * motion_.jingle;
            bolt_on(parts_.pigs.at(pig), {.at = {0, height, -2},
                                          .yaw = (pig % 2 == 0 ? -45.0f : 75.0f) - pose_.yaw,
                                          .roll = 5 * tier * wave(pose_.seconds),
                                          .scale = vec3{size}});
            height += 0.95f * size;
            size *= 0.8f;
        }
    }

    void cab_key() {
        constexpr float degrees_a_metre = 50;
        bolt_on(parts_.wind_up_key, {.at = {0, cab_roof, 1.6f},
                                     .yaw = degrees_a_metre * pose_.metres_driven,
                                     .scale = {1, 1.25f, 1}});
        bolt_on(parts_.steering_wheel,
                {.at = {0, cab_roof - 0.1f, 3.05f}, .pitch = -15, .roll = -pose_.steer / 2});
    }

    /// It swivels to face the camera, so that no piece hides behind another.
    void time_machine(const art::TimeMachine& machine) {
        const float shake = motion_.shudder * wave(pose_.seconds * 13);
        const mat4 base =
            Placement{.at = on_truck({0, body_roof, -0.5f}), .yaw = camera_yaw, .roll = 6 * shake}
                .matrix();
        add(machine.base, base);

        const float pulse = 0.5f + 0.5f * wave(pose_.seconds * 2);
        const Placement core{.at = {0, 0.8f, 0},
                             .scale = vec3{1 + 0.1f * pulse + 0.6f * motion_.shudder}};
        Thing glow = style_;
        glow.surface = benday::Surface::glowing;
        art::add_part(scene_, machine.core, base * core.matrix(), glow);

        for (int piece = motion_.pieces_lost; piece < std::ssize(art::both_sides); ++piece) {
            const float side = art::both_sides.at(piece);
            const Placement socket{.at = {0.6f * side, 0.25f, 0}, .roll = -34 * side + 8 * shake};
            add(machine.pieces.at(piece), base * socket.matrix());
        }
        if (motion_.pieces_lost < std::ssize(machine.pieces)) {
            clock(machine, transform_point(base, {0, 2, 0}), shake);
        }
    }

private:
    vec3 on_truck(vec3 point) const {
        return transform_point(chassis_, point);
    }

    void add(const MeshRef& mesh, const mat4& transform) {
        art::add_part(scene_, mesh, transform, style_);
    }

    void bolt_on(const MeshRef& mesh, const Placement& placement) {
        add(mesh, chassis_ * placement.matrix());
    }

    void jet(vec3 nozzle, vec3 target) {
        constexpr int drops = 18;
        const float arch = glm::distance(nozzle, target) / 5;
        const float flow = glm::fract(pose_.seconds * 14);
        for (int drop = 0; drop < drops; ++drop) {
            const float along = (static_cast<float>(drop) + flow) / drops;
            if (along < motion_.jet) {
                const vec3 at =
                    glm::mix(nozzle, target, along) + vec3{0, arch * benday::hop(along), 0};
                add(parts_.droplet,
                    Placement{.at = at, .scale = vec3{0.22f + 0.3f * along}}.matrix());
            }
        }
    }

    void clock(const art::TimeMachine& machine, vec3 middle, float shake) {
        const mat4 dial =
            Placement{.at = middle, .yaw = camera_yaw, .pitch = -25, .roll = 12 * shake}.matrix();
        const float minutes = -360 * motion_.clock_turns;
        add(machine.pieces.back(), dial);
        add(machine.clock_hand, dial * Placement{.roll = minutes}.matrix());
        add(machine.clock_hand,
            dial * Placement{.roll = minutes / 12 - 120, .scale = {1.2f, 0.7f, 1}}.matrix());
    }

    Scene& scene_;
    const art::LorryGear& parts_;
    const art::LorryPose& pose_;
    const Thing& style_;
    const GearMotion& motion_;
    mat4 chassis_;
};

/// In the hand for a whack, and otherwise slung across the back.
mat4 mallet_place(const art::Joints& joints, art::Gesture gesture) {
    const Placement slung{
        .at = {0.2f, 0.05f, -0.45f}, .pitch = -12, .roll = 38, .scale = vec3{0.9f}};
    const Placement swung{.scale = vec3{1.3f}};
    return gesture == art::Gesture::whack ? joints.grip * swung.matrix()
                                          : joints.torso * slung.matrix();
}

} // namespace

void GearModels::add_to_truck(Scene& scene, const Gear& gear, const art::LorryPose& pose,
                              const Thing& style, const GearMotion& motion) const {
    Fitter fit(scene, lorry_, pose, style, motion);
    if (gear.has(PowerUp::wide_hopper)) {
        fit.funnel();
    }
    for (int arm = 0; arm < gear.count(PowerUp::grabber_arm); ++arm) {
        fit.arm(arm);
    }
    if (gear.has(PowerUp::water_cannon)) {
        fit.cannon();
    }
    for (int anchor = 0; anchor < gear.count(PowerUp::anchor); ++anchor) {
        fit.anchor(anchor);
    }
    if (gear.has(PowerUp::klaxon)) {
        fit.klaxon();
    }
    fit.piggy_banks(gear.count(PowerUp::piggy_bank));
    if (gear.has(PowerUp::cab_key)) {
        fit.cab_key();
    }
    if (gear.has(PowerUp::time_machine)) {
        fit.time_machine(machine_);
    }
}

void GearModels::add_to_figure(Scene& scene, const Gear& gear, const art::Figure& figure,
                               const art::FigurePose& pose, const Thing& style) const {
    const art::Joints joints = art::joints_of(figure, pose);
    const auto wear = [&](PowerUp power_up, const MeshRef& mesh, const mat4& joint) {
        if (gear.has(power_up)) {
            art::add_part(scene, mesh, joint, style);
        }
    };
    for (std::size_t limb = 0; limb < art::both_sides.size(); ++limb) {
        const Placement mirrored{.scale = {art::both_sides.at(limb), 1, 1}};
        for (int part = 0; part < gear.count(PowerUp::skates); ++part) {
            wear(PowerUp::skates, crew_.skates.at(part), joints.legs.at(limb) * mirrored.matrix());
        }
        wear(PowerUp::spring_gloves, crew_.glove, joints.hands.at(limb));
        wear(PowerUp::spring_gloves, crew_.spring, joints.sleeves.at(limb));
    }
    wear(PowerUp::hose_pack, crew_.hose_pack, joints.torso);
    wear(PowerUp::lifting_belt, crew_.belt, joints.torso);
    wear(PowerUp::mallet, crew_.mallet, mallet_place(joints, pose.gesture));

    constexpr float pulled_down = 0.14f;
    constexpr float stacked = 0.33f;
    for (int helmet = 0; helmet < gear.count(PowerUp::helmet); ++helmet) {
        const auto tier = static_cast<float>(helmet);
        const Placement perch{
            .at = {0, figure.head->bounds.high.y - pulled_down + stacked * tier, 0},
            .pitch = 8,
            .roll = 14 * tier - 6,
            .scale = vec3{1 - 0.15f * tier}};
        wear(PowerUp::helmet, crew_.helmets.at(helmet), joints.head * perch.matrix());
    }
}

const MeshRef& GearModels::loose_piece(int index) const {
    return machine_.pieces.at(index);
}

} // namespace oddjobs::bin_day
