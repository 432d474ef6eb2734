#pragma once

#include <glm/geometric.hpp>
#include <glm/vec3.hpp>

#include <array>
#include <optional>
#include <span>

/// Exact queries for an upright capsule. Bullet's own sweeps are only good to a millimetre or so,
/// which shows as snags on the seams between triangles.
namespace benday::collision {

using glm::dvec3;

constexpr dvec3 up{0, 1, 0};

/// An overlap of up to so many metres counts as touching.
constexpr double slop = 1e-5;

/// A two-sided triangle, swollen by a radius. With corners that coincide it is a ball or a capsule.
struct Triangle {
    std::array<dvec3, 3> corners{};
    double radius = 0;
    int body = 0;
};

struct Capsule {
    dvec3 base{};      ///< The centre of its lower end.
    double length = 0; ///< From there up to the centre of its upper end.
    double radius = 0;
};

struct Contact {
    dvec3 point{};    ///< On the triangle.
    dvec3 normal{up}; ///< Toward the capsule.
    double gap = 0;   ///< Negative if they overlap.
    bool is_on_edge = false;
    int body = 0;
};

struct Impact {
    double share = 0; ///< Of the motion, that is free.
    Contact contact;
};

/// The first thing in the way. What the capsule only slides along is not in its way.
std::optional<Impact> sweep(const Capsule& capsule, dvec3 motion,
                            std::span<const Triangle> triangles);

std::optional<Contact> deepest_overlap(const Capsule& capsule, std::span<const Triangle> triangles);

/// The nearest motion that goes into none of the planes with these normals.
dvec3 slide(dvec3 motion, std::span<const dvec3> normals);

} // namespace benday::collision
