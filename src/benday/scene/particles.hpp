#pragma once

#include "benday/core/random.hpp"
#include "benday/scene/scene.hpp"

namespace benday {

/// A handful of inked balls that fly out from one place, swell and shrink away.
struct Puff {
    vec3 at{};
    Colour colour = rgb(0xffffff);
    int count = 5;
    float radius = 0.25f;
    vec3 velocity{};
    float scatter = 2; ///< The most speed added in any direction.
    float gravity = 0;
    float seconds = 0.5f;
};

class Particles {
public:
    explicit Particles(Random random);

    /// Past a few hundred particles, the newest are left out.
    void add(const Puff& puff);

    /// Moves on by one tick.
    void advance();

    /// Moves them all, as when the world gets a new origin.
    void shift(vec3 offset);

    void draw(Scene& scene, float blend) const;

private:
    struct Particle {
        vec3 position{};
        vec3 velocity{};
        Colour colour;
        float radius = 0;
        float gravity = 0;
        float age = 0;
        float seconds = 0;
    };

    Random random_;
    MeshRef ball_;
    std::vector<Particle> particles_;
};

} // namespace benday
