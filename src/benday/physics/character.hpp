#pragma once

#include "benday/physics/rigids.hpp"

namespace benday {

/// A kinematic character controller: an upright capsule that walks and jumps among the bodies of a
/// `Rigids`. It and the bodies block each other. A steered (kinematic) body carries and pushes it.
class Character {
public:
    struct Settings {
        vec3 feet{}; ///< The starting position.
        float radius = 0.35f;
        float height = 1.8f; ///< At least twice the radius.
        float step_height = 0.35f;
        float steepest_slope = 45; ///< From 0 to 85 degrees.
        float jump_speed = 7;      ///< A jump is `jump_speed² / (2 gravity)` metres high.
        float gravity = 20;        ///< In m/s².
        Rigids::Kinds kind = 1;
        Rigids::Kinds meets = -1;
    };

    /// `rigids` must outlive the character.
    Character(Rigids& rigids, const Settings& settings);
    ~Character();

    /// Advances by one tick. `velocity` is the wanted (x, z), in metres a second, on the ground and
    /// in the air alike. `jump` works only on the ground.
    void tick(vec2 velocity, bool jump = false);

    /// Teleports the character. It arrives at rest, and is pushed out of any surface that it
    /// overlaps.
    void put(vec3 feet);

    /// The capsule's lowest point.
    vec3 feet() const;

    /// The x and z are the velocity achieved in the last tick, and the y that of a jump or a fall.
    vec3 velocity() const;

    bool is_on_ground() const;

    /// The triggers that the character was in after the last tick, and those of them that it
    /// entered in that tick. Removing a trigger changes neither list until the next tick.
    std::span<const Rigids::Body> triggers() const;
    std::span<const Rigids::Body> entered() const;

    /// The character's body, which rays hit and other bodies touch. The character owns it, so do
    /// not remove it.
    Rigids::Body body() const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace benday
