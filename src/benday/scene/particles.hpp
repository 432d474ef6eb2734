#pragma once

#include "benday/core/random.hpp"
#include "benday/scene/scene.hpp"

namespace benday {

/// A burst of outlined balls that fly out from one point, swell and shrink away.
struct Puff {
    vec3 at{};
    Colour colour = rgb(0xffffff);
    int count = 5;
    float radius = 0.25f;
    vec3 velocity{};
    float scatter = 2; ///< The largest random speed that is added on each axis.
    float gravity = 0;
    float seconds = 0.5f;
};

class Particles {
public:
    explicit Particles(Random random);

    /// Once there are a few hundred particles, new ones are dropped.
    void add(const Puff& puff);

    /// Advances by one tick.
    void advance();

    /// Moves all particles, as when the world's origin shifts.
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
