#pragma once

#include "benday/physics/rigids.hpp"

namespace benday {

/// A neck or a tail: jointed links with a ball at the tip, which springs pull toward a curve. The
/// root is kinematic, so the chain never drags whoever carries it.
class FloppyChain {
public:
    /// All of a chain's motion is in its world, so snapshots skip the chain itself.
    static constexpr bool is_constant = true;

    struct Settings {
        int links = 4;
        float link_length = 0.4f;
        float bend = 0.9f; ///< The most that each joint bends, in radians.
        float tip_radius = 0.4f;
        float tip_mass = 1.5f; ///< Each other link has a mass of 1.
        float gravity = 6;
        float fastest = 40; ///< The speed limit of a link, in metres a second.
        Rigids::Kinds tip_kind = 1;
        Rigids::Kinds tip_meets = -1;
    };

    /// The chain's target curve and springs, for one step.
    struct Pull {
        vec3 root{};
        vec3 from_root{0, 1, 0}; ///< The unit direction of the first link.
        vec3 at_tip{0, 1, 0};    ///< The unit direction of the last link.
        float stiffness = 100;   ///< Acceleration for each metre that a link is off the curve.
        float damping = 5;       ///< Deceleration for each m/s of a link relative to the root.
    };

    /// The chain starts upright. The world must outlive it.
    FloppyChain(Rigids& world, vec3 root, const Settings& settings);

    /// Call `pull` before each step of the world, and `rein_in` after it. `rein_in` closes the gaps
    /// between the links, so that a chain whose tip is caught hardly stretches.
    void pull(const Pull& pull, float seconds);
    void rein_in();

    /// Teleports the chain, and leaves it upright and at rest.
    void put(vec3 root);

    /// The positions of the root, each joint after it, and the centre of the tip.
    std::vector<vec3> points() const;

    Rigids::Body tip() const;

private:
    /// The distance from a link's start to its body. The last link's body is at its end.
    float reach_of(std::size_t link) const;

    Rigids& world_;
    Settings settings_;
    Rigids::Body root_;
    std::vector<Rigids::Body> links_;
};

} // namespace benday
