#pragma once

#include "benday/geometry/mesh.hpp"
#include "benday/geometry/placement.hpp"

#include <array>

namespace benday {

/// A part of the picture, measured from its top left corner.
struct Rect {
    vec2 corner{};
    vec2 size{};

    vec2 centre() const;
    bool contains(vec2 point) const;
    bool overlaps(const Rect& other) const;
};

struct Camera {
    vec3 eye{0, 0, 10};
    vec3 target{};
    vec3 up{0, 1, 0};
    float field_of_view = 30;      ///< Vertical, in degrees.
    float orthographic_height = 0; ///< If above 0, a parallel view of this many metres.
    float nearest = 0;             ///< Metres to the near plane. With 0, that follows the camera.
    float farthest = 200;

    /// `nearest`, or else a tenth of the way to the target, and 4 m at most.
    float near_plane() const;

    mat4 view() const;

    /// `aspect` is width over height.
    mat4 view_projection(float aspect) const;

    /// Where a point appears, when the camera fills `area`.
    vec2 project(vec3 point, const Rect& area) const;
};

struct Orbit {
    vec3 target{};
    float distance = 10;
    float pitch = 45; ///< Degrees above the horizon.
    float yaw = 0;    ///< Degrees east of due south of the target.

    /// Its pitch stops just short of straight up and down.
    static Orbit through(vec3 eye, vec3 target);

    vec3 eye() const;
};

/// The space that a projection shows, for leaving out what lies beyond it.
class Frustum {
public:
    explicit Frustum(const mat4& view_projection);

    /// May say yes to a box that only comes close.
    bool touches(const Bounds& bounds) const;

private:
    std::array<glm::vec4, 6> planes_{};
};

} // namespace benday
