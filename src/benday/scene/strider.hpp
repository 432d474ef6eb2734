#pragma once

#include "benday/geometry/vectors.hpp"

#include <functional>
#include <optional>
#include <span>
#include <vector>

namespace benday {

/// Procedural foot placement. A foot stays planted until it has fallen too far behind the body, and
/// then steps in an arc to the ground ahead, which a downward ray finds.
class Strider {
public:
    struct Settings {
        std::vector<vec2> stance; ///< Each foot's rest position: right of the body, and ahead.
        float slack = 1.1f;       ///< How far from its rest position a foot may get.
        float step_seconds = 0.3f;
        float step_height = 0.6f;
        float lean = 0.25f; ///< The body's tilt for each m/s² of sideways acceleration.
    };

    /// Returns the first point of the ground on a segment, if there is one.
    using Ray = std::function<std::optional<vec3>(vec3 from, vec3 to)>;

    struct Foot {
        vec3 at{};
        vec3 from{};
        vec3 to{};
        float progress = 1; ///< How far the foot is through its step. At 1 it is planted.
    };

    Strider(Settings settings, Ray ray, vec3 body, vec2 facing);

    /// Advances by one tick. At most one foot is in the air.
    void follow(vec3 body, vec2 facing);

    std::span<const Foot> feet() const;

    /// The body's up vector, which tilts toward the outside of a turn.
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
