#include "benday/physics/internal/capsule_mover.hpp"

#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace benday::collision {
namespace {

constexpr int most_slides = 8;

/// A step that is meant to be just as high as the limit may be this much over.
constexpr double step_tolerance = 0.001;

/// Where a step's foot and top are looked for, in radii from the contact.
constexpr std::array probe_distances{0.01, 0.1, 0.25, 0.5, 0.75, 1.0};

dvec3 level(dvec3 vector) {
    return {vector.x, 0, vector.z};
}

dvec3 unit_or_zero(dvec3 vector) {
    const double length = glm::length(vector);
    return length > slop * slop ? vector / length : dvec3{};
}

/// The motion along a slope that looks like `motion` from above.
dvec3 along_slope(dvec3 motion, dvec3 slope) {
    return level(motion) - up * (glm::dot(level(motion), slope) / slope.y);
}

/// The upright wall through the crease where an obstacle meets a slope.
dvec3 wall_for(dvec3 obstacle, dvec3 slope) {
    return unit_or_zero(level(obstacle - slope * (obstacle.y / slope.y)));
}

/// Rounded, so that it is the same with every maths library, and a slope at the limit counts.
double least_normal_y_for(double degrees) {
    constexpr double steps = 65'536;
    return (std::floor(std::cos(glm::radians(degrees)) * steps + 0.25) - 1) / steps;
}

} // namespace

CapsuleMover::CapsuleMover(double radius, double height, double step_height, double steepest_slope)
    : capsule_{.length = height - 2 * radius, .radius = radius},
      step_height_(step_height + step_tolerance),
      least_normal_y_(least_normal_y_for(steepest_slope)),
      steepest_gradient_(std::sqrt(1 - least_normal_y_ * least_normal_y_) / least_normal_y_) {}

dvec3 CapsuleMover::feet() const {
    return capsule_.base - up * capsule_.radius;
}

void CapsuleMover::set_feet(dvec3 feet) {
    capsule_.base = feet + up * capsule_.radius;
}

const std::optional<Contact>& CapsuleMover::ground() const {
    return ground_;
}

void CapsuleMover::leave_ground() {
    ground_.reset();
}

double CapsuleMover::reach_for(double length) const {
    return capsule_.radius + 2 * step_height_ + length * (2 + steepest_gradient_);
}

void CapsuleMover::set_triangles(std::vector<Triangle> triangles) {
    triangles_ = std::move(triangles);
}

void CapsuleMover::depenetrate() {
    for (int push = 0; push < most_slides; ++push) {
        const std::optional<Contact> overlap = deepest_overlap(capsule_, triangles_);
        if (!overlap) {
            return;
        }
        const dvec3 way = is_gentle(overlap->normal) ? up / overlap->normal.y : overlap->normal;
        capsule_.base -= way * overlap->gap;
    }
}

void CapsuleMover::snap_down(double reach) {
    ground_.reset();
    const std::optional<Impact> impact = sweep(capsule_, -up * reach, triangles_);
    if (impact && (is_gentle(impact->contact.normal) || is_step(impact->contact))) {
        capsule_.base.y -= reach * impact->share;
        ground_ = impact->contact;
    }
}

void CapsuleMover::walk(dvec3 motion) {
    const auto slope_of_ground = [&] {
        return ground_ && is_gentle(ground_->normal) ? ground_->normal : up;
    };
    const double start_height = capsule_.base.y;
    const double deepest_drop = step_height_ + glm::length(motion) * steepest_gradient_;
    dvec3 slope = slope_of_ground();
    std::vector<dvec3> walls;
    for (int turn = 0; turn < most_slides; ++turn) {
        const dvec3 allowed = along_slope(slide(motion, walls), slope);
        dvec3 rest = allowed;
        const std::optional<Contact> contact = move(rest);
        if (!contact) {
            break;
        }
        if (is_gentle(contact->normal) && !is_too_high(*contact)) {
            slope = contact->normal;
        } else if (ground_ && is_step(*contact) && step_up(rest)) {
            slope = slope_of_ground();
        } else {
            walls.push_back(wall_for(contact->normal, slope));
        }
        motion *= glm::length(level(rest)) / glm::length(level(allowed));
    }
    if (ground_) {
        snap_down(std::max(capsule_.base.y - start_height, 0.0) + deepest_drop);
    }
}

bool CapsuleMover::rise(double height) {
    constexpr double flattest_overhang = -0.5;
    dvec3 motion = up * height;
    std::vector<dvec3> planes;
    for (int turn = 0; turn < most_slides; ++turn) {
        const std::optional<Contact> contact = move(motion);
        if (!contact) {
            return true;
        }
        planes.push_back(contact->normal);
        motion = slide(up * motion.y, planes);
        if (contact->normal.y < flattest_overhang || motion.y <= 0) {
            break;
        }
    }
    return false;
}

void CapsuleMover::fall(double height) {
    dvec3 motion = -up * height;
    std::vector<dvec3> planes;
    for (int turn = 0; turn < most_slides; ++turn) {
        const std::optional<Contact> contact = move(motion);
        if (!contact) {
            return;
        }
        if (is_gentle(contact->normal) || is_step(*contact)) {
            ground_ = contact;
            return;
        }
        planes.push_back(contact->normal);
        motion = slide(up * motion.y, planes);
        // Wedged between steep faces it stands too, so that it can jump out.
        if (planes.size() > 1 && -motion.y <= glm::length(level(motion)) * steepest_gradient_) {
            ground_ = Contact{.point = contact->point, .body = contact->body};
            return;
        }
    }
}

std::optional<Contact> CapsuleMover::move(dvec3& motion) {
    const std::optional<Impact> impact = sweep(capsule_, motion, triangles_);
    const double share = impact ? impact->share : 1;
    capsule_.base += motion * share;
    motion *= 1 - share;
    return impact ? std::optional(impact->contact) : std::nullopt;
}

dvec3 CapsuleMover::slide_to_step(dvec3 motion) {
    std::vector<dvec3> walls;
    for (int turn = 0; turn < most_slides; ++turn) {
        const std::optional<Contact> contact = move(motion);
        if (!contact || is_gentle(contact->normal) || is_step(*contact)) {
            break;
        }
        walls.push_back(wall_for(contact->normal, up));
        motion = slide(motion, walls);
    }
    return motion;
}

bool CapsuleMover::step_up(dvec3& motion) {
    const dvec3 start = capsule_.base;
    dvec3 lift = up * step_height_;
    move(lift);
    const dvec3 onward = slide_to_step(level(motion));
    dvec3 drop = up * (start.y - capsule_.base.y - step_height_);
    const std::optional<Contact> landing = move(drop);
    const bool has_moved = glm::length(level(capsule_.base - start)) > slop;
    if (has_moved && landing &&
        (is_gentle(landing->normal) ? !is_too_high(*landing) : is_step(*landing))) {
        ground_ = landing;
        motion = onward;
        return true;
    }
    capsule_.base = start;
    return false;
}

bool CapsuleMover::is_gentle(dvec3 normal) const {
    return normal.y >= least_normal_y_;
}

/// The round end of a wide capsule would ride up over an edge that is higher than a step.
bool CapsuleMover::is_too_high(const Contact& contact) const {
    if (!ground_ || !contact.is_on_edge) {
        return false;
    }
    const dvec3 slope = ground_->is_on_edge || !is_gentle(ground_->normal) ? up : ground_->normal;
    const double height = glm::dot(contact.point - ground_->point, slope) / slope.y;
    return height > step_height_ && !is_step(contact);
}

/// A step has floor before it and floor behind it, and nothing between them is over the limit. So
/// its edge may be sharp, bevelled or round.
bool CapsuleMover::is_step(const Contact& contact) const {
    const dvec3 outward = unit_or_zero(level(contact.normal)) * capsule_.radius;
    std::optional<double> foot;
    for (const double distance : probe_distances) {
        if (!foot) {
            foot = floor_below(contact.point + outward * distance, step_height_);
        }
    }
    if (!foot) {
        return false;
    }
    const dvec3 over{contact.point.x, *foot + step_height_, contact.point.z};
    return std::ranges::any_of(probe_distances, [&](double distance) {
        return !probe(over + outward * probe_distances.front(),
                      -outward * (distance + probe_distances.front())) &&
               floor_below(over - outward * distance, 2 * step_height_);
    });
}

/// A ray, just thick enough not to slip between two triangles.
std::optional<Contact> CapsuleMover::probe(dvec3 from, dvec3 motion) const {
    const std::optional<Impact> impact =
        sweep({.base = from, .radius = 10 * slop}, motion, triangles_);
    return impact ? std::optional(impact->contact) : std::nullopt;
}

/// The height of the first surface, if that can be walked on.
std::optional<double> CapsuleMover::floor_below(dvec3 from, double depth) const {
    const std::optional<Contact> contact = probe(from, -up * depth);
    return contact && is_gentle(contact->normal) ? std::optional(contact->point.y) : std::nullopt;
}

} // namespace benday::collision
