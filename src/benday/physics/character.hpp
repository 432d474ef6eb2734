#pragma once

#include "benday/physics/rigids.hpp"

namespace benday {

/// An upright capsule that walks and jumps among the bodies of a `Rigids`. They block it, and it
/// blocks them. A steered body carries it and pushes it.
class Character {
public:
    struct Settings {
        vec3 feet{}; ///< Where it starts.
        float radius = 0.35f;
        float height = 1.8f; ///< At least twice the radius.
        float step_height = 0.35f;
        float steepest_slope = 45; ///< From 0 to 85 degrees.
        float jump_speed = 7;      ///< It jumps `jump_speed² / (2 gravity)` metres high.
        float gravity = 20;        ///< Metres a second, each second.
        Rigids::Kinds kind = 1;
        Rigids::Kinds meets = -1;
    };

    /// `rigids` must outlive it.
    Character(Rigids& rigids, const Settings& settings);
    ~Character();

    /// Moves it through one tick. `velocity` is the wanted (x, z), in metres a second, on the
    /// ground and in the air alike. It only jumps from the ground.
    void tick(vec2 velocity, bool jump = false);

    /// It arrives at rest, and is pushed out of any surface that it overlaps there.
    void put(vec3 feet);

    /// The capsule's lowest point.
    vec3 feet() const;

    /// Its x and z are those that the last tick really had. Its y is that of a jump or a fall.
    vec3 velocity() const;

    bool is_on_ground() const;

    /// The triggers that the last tick left it in, and those of them that it had not been in.
    /// Removing a trigger changes neither list until the next tick.
    std::span<const Rigids::Body> triggers() const;
    std::span<const Rigids::Body> entered() const;

    /// What rays hit and other bodies touch. It goes with the character, so do not remove it.
    Rigids::Body body() const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace benday
