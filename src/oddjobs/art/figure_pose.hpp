#pragma once

#include "oddjobs/art/people.hpp"

namespace oddjobs::art {

enum class Gesture {
    none,
    carry_overhead,
    carry_front,
    throw_it,
    whack,
    pull_lever,
    point,
    kneel,
    cheer,
    flinch,
    knocked_out,
};

struct FigurePose {
    vec3 at{};
    float yaw = 0;
    float metres_walked = 0;
    float pace = 0;   ///< From 0, standing, to 1, running.
    float lean = 0;   ///< Degrees into a turn; positive is to the figure's left.
    float squash = 0; ///< From -1, stretched, to 1, squashed.
    Gesture gesture = Gesture::none;
    float progress = 0;    ///< From 0 to 1 through a throw, a whack, a pull or a flinch.
    float seconds = 0;     ///< The clock for breathing and cheering.
    bool has_broom = true; ///< For a whack. Without it, the hand is free for another tool.
};

/// Where a figure's parts are. Pairs run from its right to its left.
struct Joints {
    mat4 torso{1};
    mat4 head{1};
    std::array<mat4, 2> sleeves{};
    std::array<mat4, 2> hands{};
    std::array<mat4, 2> legs{};
    mat4 grip{1}; ///< Of a tool that rises from the right hand.
};

Joints joints_of(const Figure& figure, const FigurePose& pose);

/// Stretches a part that runs 1 m along +z between two points.
mat4 reaching(vec3 from, vec3 to);

/// `style` gives every part its flash and silhouette.
void add_figure(Scene& scene, const Figure& figure, const FigurePose& pose, const Thing& style);

} // namespace oddjobs::art
