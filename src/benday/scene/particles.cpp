#include "benday/scene/particles.hpp"

#include "benday/core/clock.hpp"
#include "benday/geometry/mesh_builder.hpp"

#include <algorithm>

namespace benday {

Particles::Particles(Random random) : random_(random) {
    MeshBuilder builder;
    builder.ball({.colour = rgb(0xffffff), .sides = 8});
    ball_ = builder.build();
}

void Particles::add(const Puff& puff) {
    constexpr std::size_t most = 240;
    for (int made = 0; made < puff.count && particles_.size() < most; ++made) {
        vec3 kick{};
        for (int axis = 0; axis < 3; ++axis) {
            kick[axis] = random_.uniform(-puff.scatter, puff.scatter);
        }
        const float size = random_.uniform(0.7f, 1.2f);
        particles_.push_back({.position = puff.at,
                              .velocity = puff.velocity + kick,
                              .colour = puff.colour,
                              .radius = puff.radius * size,
                              .gravity = puff.gravity,
                              .seconds = puff.seconds * size});
    }
}

void Particles::advance() {
    for (Particle& particle : particles_) {
        particle.position += particle.velocity * seconds_per_tick;
        particle.position.y = std::max(particle.position.y, particle.radius);
        particle.velocity.y -= particle.gravity * seconds_per_tick;
        particle.age += seconds_per_tick;
    }
    std::erase_if(particles_,
                  [](const Particle& particle) { return particle.age >= particle.seconds; });
}

void Particles::shift(vec3 offset) {
    for (Particle& particle : particles_) {
        particle.position += offset;
    }
}

void Particles::draw(Scene& scene, float blend) const {
    constexpr float swelling = 0.15f;
    constexpr float shrinking = 0.5f;
    const float ahead = blend * seconds_per_tick;
    for (const Particle& particle : particles_) {
        const float life = (particle.age + ahead) / particle.seconds;
        const float size = std::min({life / swelling, (1 - life) / shrinking, 1.0f});
        if (size <= 0) {
            continue;
        }
        const Placement placement{.at = particle.position + particle.velocity * ahead,
                                  .scale = vec3{particle.radius * size}};
        scene.things.push_back({.mesh = ball_,
                                .transform = placement.matrix(),
                                .surface = Surface::glowing,
                                .flash = particle.colour});
    }
}

} // namespace benday
