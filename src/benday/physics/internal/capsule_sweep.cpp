#include "benday/physics/internal/capsule_sweep.hpp"

#include <glm/common.hpp>
#include <glm/vector_relational.hpp>

#include <algorithm>
#include <cmath>

namespace benday::collision {
namespace {

constexpr double tiny = 1e-9;

/// A point of a triangle, and the way from it to a point of a capsule's axis.
struct Link {
    dvec3 point{};
    dvec3 offset{};

    double length_squared() const {
        return glm::dot(offset, offset);
    }
};

double share_of(double part, double whole) {
    return whole > tiny * tiny ? std::clamp(part / whole, 0.0, 1.0) : 0;
}

/// The shortest link from an edge.
Link link_from_edge(dvec3 from, dvec3 to, const Capsule& capsule) {
    const dvec3 edge = to - from;
    const dvec3 reach = capsule.base - from;
    // The axis is upright, so its line comes nearest where it does in plan.
    const double in_plan =
        share_of(reach.x * edge.x + reach.z * edge.z, edge.x * edge.x + edge.z * edge.z);
    const dvec3 rise = up * std::clamp(edge.y * in_plan - reach.y, 0.0, capsule.length);
    const dvec3 point = from + edge * share_of(glm::dot(reach + rise, edge), glm::dot(edge, edge));
    return {point, capsule.base + rise - point};
}

/// Whether a point lies straight before or behind the face.
bool is_over_face(const Triangle& triangle, dvec3 normal, dvec3 point) {
    const auto& [a, b, c] = triangle.corners;
    return glm::dot(glm::cross(b - a, point - a), normal) >= 0 &&
           glm::dot(glm::cross(c - b, point - b), normal) >= 0 &&
           glm::dot(glm::cross(a - c, point - c), normal) >= 0;
}

/// Empty if the nearest point is on an edge. An axis through the face leaves by its shorter end.
std::optional<Contact> contact_with_face(const Capsule& capsule, const Triangle& triangle) {
    const auto& [a, b, c] = triangle.corners;
    const dvec3 area = glm::cross(b - a, c - a);
    if (glm::length(area) < tiny) {
        return std::nullopt;
    }
    const dvec3 front = glm::normalize(area);
    const dvec3 axis = up * capsule.length;
    const dvec3 normal = glm::dot(capsule.base + axis / 2.0 - a, front) < 0 ? -front : front;
    const dvec3 end = normal.y < 0 ? capsule.base + axis : capsule.base;
    const double height = glm::dot(end - a, normal);
    const bool is_pierced = height < 0 && std::abs(normal.y) > tiny;
    const dvec3 point = is_pierced ? end - up * (height / normal.y) : end - normal * height;
    if (!is_over_face(triangle, front, point)) {
        return std::nullopt;
    }
    return Contact{.point = point, .normal = normal, .gap = height};
}

Contact contact_with_edges(const Capsule& capsule, const Triangle& triangle) {
    const auto& [a, b, c] = triangle.corners;
    const Link link =
        std::ranges::min({link_from_edge(a, b, capsule), link_from_edge(b, c, capsule),
                          link_from_edge(c, a, capsule)},
                         {}, &Link::length_squared);
    const double length = glm::length(link.offset);
    const dvec3 normal = length > tiny ? link.offset / length : up;
    // Straight above an edge, the capsule is on the face as well.
    const dvec3 area = glm::cross(b - a, c - a);
    constexpr double widest_sine = 1e-3;
    return {.point = link.point,
            .normal = normal,
            .gap = length,
            .is_on_edge = glm::length(glm::cross(area, normal)) >= widest_sine * glm::length(area)};
}

Contact contact_with(const Capsule& capsule, const Triangle& triangle) {
    const std::optional<Contact> on_face = contact_with_face(capsule, triangle);
    Contact contact = on_face ? *on_face : contact_with_edges(capsule, triangle);
    contact.point += contact.normal * triangle.radius;
    contact.gap -= triangle.radius + capsule.radius;
    contact.body = triangle.body;
    return contact;
}

bool may_meet(const Capsule& capsule, dvec3 motion, const Triangle& triangle) {
    const auto& [a, b, c] = triangle.corners;
    const double reach = capsule.radius + triangle.radius;
    const dvec3 low = capsule.base + glm::min(motion, 0.0) - reach;
    const dvec3 high = capsule.base + glm::max(motion, 0.0) + reach + up * capsule.length;
    return glm::all(glm::lessThanEqual(low, glm::max(a, glm::max(b, c)))) &&
           glm::all(glm::lessThanEqual(glm::min(a, glm::min(b, c)), high));
}

/// When the gap first closes to `wanted`, by conservative advancement. The gap between two convex
/// shapes is a convex function of time, so no step overshoots.
std::optional<Impact> advance(Capsule capsule, dvec3 motion, const Triangle& triangle,
                              double wanted) {
    constexpr int most_steps = 32;
    const dvec3 start = capsule.base;
    Impact impact;
    for (int step = 0; step < most_steps; ++step) {
        capsule.base = start + motion * impact.share;
        impact.contact = contact_with(capsule, triangle);
        const double closing = -glm::dot(motion, impact.contact.normal);
        if (closing <= tiny) {
            return std::nullopt;
        }
        if (impact.contact.gap <= wanted + tiny) {
            break;
        }
        impact.share += (impact.contact.gap - wanted) / closing;
        if (impact.share > 1) {
            return std::nullopt;
        }
    }
    return impact;
}

/// Of two impacts at once, the one that is more head-on comes first.
bool comes_before(const Impact& one, const Impact& other, dvec3 motion) {
    if (std::abs(one.share - other.share) * glm::length(motion) > slop / 10) {
        return one.share < other.share;
    }
    return glm::dot(one.contact.normal, motion) < glm::dot(other.contact.normal, motion);
}

} // namespace

std::optional<Impact> sweep(const Capsule& capsule, dvec3 motion,
                            std::span<const Triangle> triangles) {
    std::optional<Impact> first;
    for (const Triangle& triangle : triangles) {
        if (!may_meet(capsule, motion, triangle)) {
            continue;
        }
        // Only what the capsule would sink into stops it, so the next triangle of a floor does not.
        std::optional<Impact> impact = advance(capsule, motion, triangle, -slop);
        if (!impact) {
            continue;
        }
        impact->share = advance(capsule, motion, triangle, 0).value_or(*impact).share;
        if (!first || comes_before(*impact, *first, motion)) {
            first = impact;
        }
    }
    return first;
}

std::optional<Contact> deepest_overlap(const Capsule& capsule,
                                       std::span<const Triangle> triangles) {
    std::optional<Contact> deepest;
    for (const Triangle& triangle : triangles) {
        if (may_meet(capsule, {}, triangle)) {
            const Contact contact = contact_with(capsule, triangle);
            if (contact.gap < (deepest ? deepest->gap : -2 * slop)) {
                deepest = contact;
            }
        }
    }
    return deepest;
}

dvec3 slide(dvec3 motion, std::span<const dvec3> normals) {
    dvec3 best{};
    const auto consider = [&](dvec3 candidate) {
        const auto is_clear = [&](dvec3 normal) {
            return glm::dot(candidate, normal) > -tiny / 2;
        };
        if (glm::dot(candidate - best, motion) > 0 && std::ranges::all_of(normals, is_clear)) {
            best = candidate;
        }
    };
    consider(motion);
    for (std::size_t one = 0; one < normals.size(); ++one) {
        consider(motion - normals[one] * glm::dot(motion, normals[one]));
        for (std::size_t other = 0; other < one; ++other) {
            const dvec3 crease = glm::cross(normals[one], normals[other]);
            if (const double squared = glm::dot(crease, crease); squared > tiny) {
                consider(crease * (glm::dot(motion, crease) / squared));
            }
        }
    }
    return best;
}

} // namespace benday::collision
