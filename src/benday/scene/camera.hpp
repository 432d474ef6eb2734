#pragma once

#include "benday/geometry/mesh.hpp"
#include "benday/geometry/placement.hpp"

#include <array>

namespace benday {

/// A rectangle of the picture, measured from the picture's top left corner.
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
    float field_of_view = 30; ///< Vertical, in degrees.

    /// If above 0, the view is orthographic and this many metres tall.
    float orthographic_height = 0;
    float nearest = 0; ///< Metres to the near plane. With 0, see `near_plane`.
    float farthest = 200;

    /// `nearest` if that is set, or else a tenth of the distance to the target and at most 4 m.
    float near_plane() const;

    mat4 view() const;

    /// `aspect` is width over height.
    mat4 view_projection(float aspect) const;

    /// The pixel at which a point appears, when the camera's view fills `area`.
    vec2 project(vec3 point, const Rect& area) const;
};

struct Orbit {
    vec3 target{};
    float distance = 10;
    float pitch = 45; ///< Degrees above the horizon.
    float yaw = 0;    ///< Degrees east of due south of the target.

    /// The orbit with that eye and target. Its pitch stops just short of straight up and down.
    static Orbit through(vec3 eye, vec3 target);

    vec3 eye() const;
};

/// A view frustum, for culling.
class Frustum {
public:
    explicit Frustum(const mat4& view_projection);

    /// Whether a box may be in view. It is conservative: a box just outside may pass.
    bool touches(const Bounds& bounds) const;

private:
    std::array<glm::vec4, 6> planes_{};
};

} // namespace benday
