#pragma once

#include "benday/physics/rigids.hpp"

namespace benday {

/// A neck or a tail: jointed links with a ball at their tip, which springs pull toward a curve.
/// Its root goes where it is told, so it never drags at whoever carries it.
class FloppyChain {
public:
    struct Settings {
        int links = 4;
        float link_length = 0.4f;
        float bend = 0.9f; ///< Radians at each joint.
        float tip_radius = 0.4f;
        float tip_mass = 1.5f; ///< A link has 1.
        float gravity = 6;
        float fastest = 40; ///< Metres a second.
        Rigids::Kinds tip_kind = 1;
        Rigids::Kinds tip_meets = -1;
    };

    /// What the chain is asked to do in one step.
    struct Pull {
        vec3 root{};
        vec3 from_root{0, 1, 0}; ///< The unit direction of its first link.
        vec3 at_tip{0, 1, 0};    ///< And of its last.
        float stiffness = 100;   ///< Acceleration for each metre that a link is off the curve.
        float damping = 5;       ///< And for each metre a second that it gains on the root.
    };

    /// It starts upright. The world must outlive it.
    FloppyChain(Rigids& world, vec3 root, const Settings& settings);

    /// Call the first before each step of the world, and the second after it. That draws in a
    /// chain whose tip is caught, so it is never much longer than it was made.
    void pull(const Pull& pull, float seconds);
    void rein_in();

    /// Stands it upright and still, somewhere else.
    void put(vec3 root);

    /// The root, each joint after it, and the middle of the tip.
    std::vector<vec3> points() const;

    Rigids::Body tip() const;

private:
    /// From a link's start to its body. The last one's body is at its end.
    float reach_of(std::size_t link) const;

    Rigids& world_;
    Settings settings_;
    Rigids::Body root_;
    std::vector<Rigids::Body> links_;
};

} // namespace benday
