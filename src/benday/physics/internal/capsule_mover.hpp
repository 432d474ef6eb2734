#pragma once

#include "benday/physics/internal/capsule_sweep.hpp"

#include <vector>

namespace benday::collision {

/// Collide-and-slide for a capsule that walks. Each move should be under its radius.
class CapsuleMover {
public:
    /// `steepest_slope` is in degrees.
    CapsuleMover(double radius, double height, double step_height, double steepest_slope);

    dvec3 feet() const;
    void set_feet(dvec3 feet);

    /// What it stands on.
    const std::optional<Contact>& ground() const;
    void leave_ground();

    /// How far from the capsule triangles matter, to moves of this length.
    double reach_for(double length) const;
    void set_triangles(std::vector<Triangle> triangles);

    /// Leaves whatever it overlaps.
    void depenetrate();

    /// Stands on the ground if that is within `reach` below it, and else has none.
    void snap_down(double reach);

    /// Follows the ground, and slides along walls. `motion` is level.
    void walk(dvec3 motion);

    /// Returns false if it bumps its head.
    bool rise(double height);

    /// Slides down what is too steep to stand on, and may land.
    void fall(double height);

private:
    /// Goes as far as is free, and leaves the rest in `motion`.
    std::optional<Contact> move(dvec3& motion);

    /// Slides along walls until it meets a step or a slope, and returns the rest of the motion.
    dvec3 slide_to_step(dvec3 motion);

    /// Up, on and down. If that ends on the ground, it leaves the rest in `motion`.
    bool step_up(dvec3& motion);

    bool is_gentle(dvec3 normal) const;
    bool is_too_high(const Contact& contact) const;
    bool is_step(const Contact& contact) const;
    std::optional<Contact> probe(dvec3 from, dvec3 motion) const;
    std::optional<double> floor_below(dvec3 from, double depth) const;

    Capsule capsule_;
    double step_height_;
    double least_normal_y_; ///< Of a slope that it can walk on.
    double steepest_gradient_;
    std::optional<Contact> ground_;
    std::vector<Triangle> triangles_;
};

} // namespace benday::collision
