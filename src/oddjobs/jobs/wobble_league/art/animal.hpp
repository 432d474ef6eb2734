#pragma once

#include "benday/play/costume.hpp"
#include "oddjobs/jobs/wobble_league/art/bodies.hpp"
#include "oddjobs/jobs/wobble_league/art/heads.hpp"

namespace oddjobs::art::animals {

/// An animal's parts, each about its own joint. Those that its breed lacks are empty.
struct Model {
    Rig rig = Rig::dog;
    MeshRef body;
    MeshRef neck;
    MeshRef head;                          ///< With its hat.
    std::array<MeshRef, mood_count> faces; ///< That head in each mood.
    MeshRef ear;
    MeshRef leg;
    MeshRef tail;
    MeshRef wing;
};

/// A player's own costume gives it a face, and its hat their colour.
Model make_model(std::string_view breed_name, std::string_view hat, Colour team,
                 const std::optional<benday::Costume>& own = {});

using Neck = std::array<vec3, neck_joints>;

struct Posture {
    vec3 feet{};
    vec2 facing{0, 1};
    Neck neck{}; ///< In the world.
    float metres_run = 0;
    float pace = 0;   ///< From 0, standing, to 1, running.
    float lean = 0;   ///< Degrees into a turn.
    float tip = 0;    ///< Degrees forward.
    float squash = 0; ///< From -1, stretched, to 1, squashed.
    float flight = 0; ///< From 0, on the ground, to 1, with legs and wings spread.
    float seconds = 0;
    Mood mood = Mood::keen;
    float head_size = 1;
    float flatness = 0;   ///< From 0 to 1, for a pancake.
    vec3 head_velocity{}; ///< Ears fly out with it.
    vec3 smear{};         ///< Of the head.
};

/// A neck for one that no physics moves. `sway` is about 1 for cheering, and `droop` up to 1.
Neck swaying_neck(const Posture& posture, float sway, float droop = 0);

/// Where its head is, how that is turned, and how large it is.
mat4 head_frame(const Posture& posture);

/// `style` gives every part its flash and silhouette.
void add_animal(Scene& scene, const Model& model, const Posture& posture, const Thing& style = {});

} // namespace oddjobs::art::animals
