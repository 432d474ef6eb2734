#pragma once

#include "benday/scene/scene.hpp"
#include "oddjobs/jobs/sundae_drive/scenery/surface.hpp"

namespace oddjobs::sundae_drive {

/// Nothing is drawn further than this from the eye, so the haze must be whole by then.
constexpr float sight_metres = 150;

/// The city's meshes. They are built a little at a time before they come into sight, and dropped
/// once they are left behind.
class Scenery {
public:
    /// How far a prop has fallen, from 0 to 1, and which way.
    struct Fall {
        Chunk chunk{};
        int index = 0;
        vec2 toward{1, 0};
        float share = 0;
    };

    /// Builds all that can be seen from there. Points are measured from the middle of `origin`.
    Scenery(const benday::EndlessRoads& roads, Chunk origin, vec2 eye);
    ~Scenery();

    /// Call it once a tick. It must stay cheap for a view that is never drawn.
    void advance(Chunk origin, vec2 eye);

    /// Adds what the viewport sees, the skyline included. Tall props duck out of the way as they
    /// come between the eye and `subject`.
    void draw(benday::Scene& scene, const benday::Viewport& viewport, Chunk origin,
              std::span<const Fall> falls, vec2 subject);

    /// How many blocks it holds, built or part built.
    int block_count() const;

private:
    class Built;
    std::unique_ptr<Built> built_;
};

} // namespace oddjobs::sundae_drive
