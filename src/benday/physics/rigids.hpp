#pragma once

#include "benday/core/fields.hpp"
#include "benday/geometry/mesh.hpp"
#include "benday/geometry/placement.hpp"
#include "benday/physics/saved_bodies.hpp"

#include <glm/gtc/quaternion.hpp>

#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace benday {

namespace collision {
struct Triangle;
}

/// Where a body is, and how it is turned.
struct Stance {
    vec3 at{};
    glm::quat turn{1, 0, 0, 0};

    vec3 to_world(vec3 point) const;
    vec3 to_local(vec3 point) const;
    mat4 matrix() const;
};

Stance mix(const Stance& from, const Stance& to, float share);

/// The turn that brings +z round to a unit direction on the ground. It calls no trigonometry.
glm::quat turn_toward(vec2 direction);

/// Solid bodies in space, which wraps Bullet. The same calls give the same motion on one build.
/// Only plain values pass from one step to the next, so a snapshot restores the world exactly.
class Rigids {
public:
    /// Bodies count from 0, in the order of adding. A number is never given out again.
    using Body = int;

    /// Bits. Two bodies meet only if each is of a kind that the other meets.
    using Kinds = int;

    struct Solid {
        Stance stance;
        float radius = 0.5f;       ///< Of a ball, if there are no corners.
        std::vector<vec3> corners; ///< Of a convex shape, about its stance.
        float mass = 0;            ///< With 0 nothing can push it.
        bool is_steered = false;   ///< It has no mass, and goes where `steer` sends it.
        bool rolls = true;         ///< If not, nothing turns it.
        float inertia = 1;         ///< Multiplies how hard it is to turn.
        float bounce = 0;          ///< Two bodies' bounces multiply, and so do their grips.
        float grip = 0;
        float drag = 0;      ///< The share of its speed that it loses in a second.
        float spin_drag = 0; ///< The same for its spin.
        float gravity = 0;   ///< Metres a second, each second.
        Kinds kind = 1;
        Kinds meets = -1;
        MeshRef terrain;  ///< If set, these triangles are its shape, and it has no mass.
        float height = 0; ///< If over twice the radius, the ball is a capsule so tall along its y.
        bool is_trigger = false; ///< It blocks no body and no ray. It cannot be terrain.
    };

    struct Touch {
        Body one = 0;
        Body other = 0;
        vec3 at{};
        vec3 normal{}; ///< Out of `other`, toward `one`.

        BENDAY_FIELDS(one, other, at, normal);
    };

    struct Hit {
        Body body = 0;
        vec3 at{};
        vec3 normal{};
    };

    struct Overlap {
        Body trigger = 0;
        Body body = 0;

        bool operator==(const Overlap&) const = default;

        BENDAY_FIELDS(trigger, body);
    };

    /// All that changes as the world steps. Shapes, masses and joints are not part of it.
    struct Saved {
        Body next_body = 0;
        std::vector<SavedBody> bodies;
        std::vector<SavedContact> contacts;
        std::vector<Touch> touches;
        std::vector<Overlap> entered;

        BENDAY_FIELDS(next_body, bodies, contacts, touches, entered);
    };

    Rigids();
    ~Rigids();

    Body add(const Solid& solid);

    /// Its joints go with it. No call but `contains` may be given its number again. The lists of
    /// the last step stay as they are, so bodies may be removed while one is read.
    void remove(Body body);
    bool contains(Body body) const;

    /// Hangs a body from the world. It swings between two angles, in radians, from where it is.
    void hinge(Body body, vec3 pivot, vec3 axis, vec2 limits);

    /// Joins two bodies at a point. Their y axes may part by so many radians.
    void join(Body one, Body other, vec3 pivot, float bend);

    void step(float seconds);

    /// Of the last step, one for each pair of bodies.
    std::span<const Touch> touches() const;

    /// The triggers that a body is in now, by rising number. They follow `kind` and `meets`.
    std::vector<Body> triggers_around(Body body) const;

    /// The bodies, steered or with mass, that the last step found newly in a trigger.
    std::span<const Overlap> entered() const;

    /// The nearest hit on a body of those kinds. In a tie, the lower number wins.
    std::optional<Hit> cast(vec3 from, vec3 to, Kinds kinds) const;

    /// The ends of the lines that outline every body but terrain, for debug views.
    std::vector<std::pair<vec3, vec3>> wireframe() const;

    Stance stance(Body body) const;
    vec3 velocity(Body body) const;
    vec3 spin(Body body) const;

    void put(Body body, const Stance& stance);
    void set_velocity(Body body, vec3 velocity);
    void set_spin(Body body, vec3 spin);

    /// A steered body gets there in the next step, and pushes what is in its way.
    void steer(Body body, const Stance& stance);

    /// For snapshots. The second throws `Error`, and changes nothing, unless the world has the same
    /// bodies as the one that was saved.
    Saved state() const;
    void set_state(Saved saved);

private:
    friend class Character;

    /// The surfaces near `bounds` of all that blocks a body.
    std::vector<collision::Triangle> triangles_near(Body body, const Bounds& bounds);
    bool is_steered(Body body) const;

    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace benday
