#include "oddjobs/jobs/wobble_league/art/animal.hpp"

#include "benday/scene/bending.hpp"
#include "oddjobs/art/accessories.hpp"
#include "oddjobs/jobs/wobble_league/art/heads.hpp"

#include <glm/mat3x3.hpp>

#include <algorithm>

namespace oddjobs::art::animals {
namespace {

using benday::raised;

constexpr vec3 up{0, 1, 0};

/// The body turns and squashes about the root of the neck, so that the two never part.
mat4 body_frame(const Posture& posture, const Build& build) {
    const float steps = posture.metres_run / build.stride;
    const float bob = 0.07f * posture.pace * (1 - posture.flight) * wave(2 * steps);
    const float breath = 0.02f * wave(0.6f * posture.seconds);
    const float squash = 0.3f * posture.squash + breath;
    const mat4 placed = Placement{.at = posture.feet + up * bob,
                                  .yaw = benday::yaw_toward(posture.facing),
                                  .scale = {1 + squash / 2, 1 - squash, 1 + squash / 2}}
                            .matrix();
    const float rock = 5 * posture.pace * wave(steps);
    return placed *
           Placement{.at = neck_root, .pitch = posture.tip + rock, .roll = posture.lean}.matrix() *
           Placement{.at = -neck_root}.matrix();
}

void add_limbs(Scene& scene, const Model& model, const Posture& posture, const mat4& body,
               const Thing& style) {
    const Build& build = build_of(model.rig);
    const float stride = 48 * posture.pace * wave(posture.metres_run / build.stride);
    for (int leg = 0; leg < build.legs; ++leg) {
        const float side = leg % 2 == 0 ? 1 : -1;
        const float end = leg < 2 ? 1 : -1;
        const float splayed = build.legs == 2 ? 35 * side : -55 * end;
        const Placement hip{.at = build.hip * vec3{side, 1, end},
                            .pitch = glm::mix(stride * side * end, splayed, posture.flight)};
        add_part(scene, model.leg, body * hip.matrix(), style);
    }
    const Placement tail{.at = build.belly + vec3{0, 0.15f, 0.12f - build.girth.z},
                         .pitch = -30 - 28 * posture.pace,
                         .roll = 16 * wave(2.2f * posture.seconds)};
    add_part(scene, model.tail, body * tail.matrix(), style);

    const float flap = 16 * posture.pace + posture.flight * (70 + 40 * wave(6 * posture.seconds));
    for (const float side : both_sides) {
        const Placement shoulder{.at = build.belly + vec3{0.48f * side, 0.24f, 0.05f},
                                 .roll = flap * side,
                                 .scale = {side, 1, 1}};
        add_part(scene, model.wing, body * shoulder.matrix(), style);
    }
}

} // namespace

Model make_model(std::string_view breed_name, std::string_view hat, Colour team,
                 const std::optional<benday::Costume>& own) {
    const Breed& breed = breed_named(breed_name);
    MeshBuilder mesh;
    const auto head_for = [&](Mood mood) {
        add_head(mesh, breed, mood);
        if (own) {
            add_face_gear(mesh, face_of(*own),
                          {.eye = {0.23f, breed.eye_height + 0.04f, 0.44f},
                           .eye_radius = 0.19f,
                           .nose = {0, 0.04f, 0.74f}},
                          cloth_of(*own));
        }
        const auto perched = mesh.place(breed.hat);
        add_hat(mesh, hat, own && own->hat != 0 ? cloth_of(*own) : team);
        return mesh.build();
    };
    Model model{.rig = breed.rig};
    for (std::size_t mood = 0; mood < mood_count; ++mood) {
        model.faces.at(mood) = head_for(static_cast<Mood>(mood));
    }
    model.head = model.faces.front();
    add_body(mesh, breed, team);
    model.body = mesh.build();
    add_neck(mesh, breed, team);
    model.neck = mesh.build();
    add_leg(mesh, breed);
    model.leg = mesh.build();
    add_tail(mesh, breed);
    model.tail = mesh.build();
    if (breed.ears == Ears::floppy) {
        add_floppy_ear(mesh, breed);
    }
    model.ear = mesh.build();
    if (breed.rig == Rig::bird) {
        add_wing(mesh, breed);
    }
    model.wing = mesh.build();
    return model;
}

/// It nods with its neck but keeps its chin up, and looks the way that it is swung.
mat4 head_frame(const Posture& posture) {
    const vec3 along = posture.neck.back() - posture.neck.at(neck_joints - 2);
    const vec3 reach = posture.neck.back() - posture.neck.front();
    const vec2 outward = benday::on_ground(reach) * std::clamp(1.2f - reach.y, 0.0f, 1.0f) *
                         (posture.mood == Mood::keen ? 0.0f : 1.0f);
    const vec2 look = benday::direction_of(posture.facing + outward * 1.5f, posture.facing);
    const vec3 crown = glm::normalize(along / neck_spacing + raised(look * -0.4f, 1.3f));
    const vec3 left = glm::normalize(glm::cross(crown, raised(look)));
    mat4 frame{glm::mat3{left, crown, glm::cross(left, crown)} * (1.2f * posture.head_size)};
    frame[3] = glm::vec4{posture.neck.back(), 1};
    return frame;
}

Neck swaying_neck(const Posture& posture, float sway, float droop) {
    const vec3 ahead = raised(posture.facing);
    const vec3 aside = raised(benday::right_of(posture.facing));
    Neck neck{posture.feet + up * neck_root.y + ahead * neck_root.z};
    for (std::size_t joint = 1; joint < neck.size(); ++joint) {
        const float along = static_cast<float>(joint) / (neck_joints - 1);
        const float swing = sway * wave(0.9f * posture.seconds * (0.5f + sway) - 0.4f * along);
        const vec3 direction = up * (1 - 1.3f * droop * along) + aside * (swing * along) +
                               ahead * (0.25f - 0.3f * along + 1.4f * droop * along);
        neck.at(joint) = neck.at(joint - 1) + glm::normalize(direction) * neck_spacing;
    }
    return neck;
}

void add_animal(Scene& scene, const Model& model, const Posture& posture, const Thing& style) {
    const mat4 body = body_frame(posture, build_of(model.rig));
    const std::size_t first = scene.things.size();
    add_part(scene, model.body, body, style);
    add_limbs(scene, model, posture, body, style);

    Neck neck = posture.neck;
    neck.front() = benday::transform_point(body, neck_root);
    add_part(scene, model.neck, mat4{1}, style);
    scene.things.back().bend = benday::bend_along(neck, neck_spacing, posture.facing);

    const mat4 head = head_frame(posture);
    add_part(scene, model.faces.at(static_cast<std::size_t>(posture.mood)), head, style);
    scene.things.back().smear = {.drag = posture.smear};
    scene.things.back().has_dots = false;

    const vec3 velocity = posture.head_velocity;
    const float lift = std::clamp(14 + 5 * glm::length(velocity) - 5 * velocity.y, 8.0f, 130.0f);
    for (const float side : both_sides) {
        const Placement ear{
            .at = {0.38f * side, 0.2f, -0.04f}, .roll = lift * side, .scale = {side, 1, 1}};
        add_part(scene, model.ear, head * ear.matrix(), style);
    }
    if (posture.flatness > 0) {
        const float spread = 1 + 0.45f * posture.flatness;
        const mat4 pressed =
            Placement{.at = posture.feet, .scale = {spread, 1 - 0.85f * posture.flatness, spread}}
                .matrix() *
            Placement{.at = -posture.feet}.matrix();
        for (Thing& part : std::span(scene.things).subspan(first)) {
            part.transform = pressed * part.transform;
        }
    }
    light_rims(scene, first);
}

} // namespace oddjobs::art::animals
