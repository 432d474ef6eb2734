#pragma once

#include "benday/geometry/vectors.hpp"

#include <functional>
#include <optional>
#include <span>
#include <vector>

namespace benday {

/// The feet of something that walks. A foot stays where it is planted until it has fallen too far
/// behind, and then steps in an arc to where a ray, ahead and down, meets the ground.
class Strider {
public:
    struct Settings {
        std::vector<vec2> stance; ///< Where each foot rests, to the body's right and ahead of it.
        float slack = 1.1f;       ///< How far from there a foot may get.
        float step_seconds = 0.3f;
        float step_height = 0.6f;
        float lean = 0.25f; ///< Of the body, for each metre a second, each second, of a turn.
    };

    /// The first point of the ground between two, if there is one.
    using Ray = std::function<std::optional<vec3>(vec3 from, vec3 to)>;

    struct Foot {
        vec3 at{};
        vec3 from{};
        vec3 to{};
        float progress = 1; ///< Through its step. At 1 it is planted.
    };

    Strider(Settings settings, Ray ray, vec3 body, vec2 facing);

    /// Moves on by one tick. One foot at most is in the air.
    void follow(vec3 body, vec2 facing);

    std::span<const Foot> feet() const;

    /// The body's own up, which tilts out of a turn as if the legs had left it behind.
    vec3 up() const;

private:
    vec3 ground_under(vec3 point, vec3 otherwise) const;
    vec3 rest_of(std::size_t foot, vec2 facing) const;

    Settings settings_;
    Ray ray_;
    vec3 body_;
    vec2 velocity_{};
    vec2 tilt_{};
    std::vector<Foot> feet_;
};

} // namespace benday
