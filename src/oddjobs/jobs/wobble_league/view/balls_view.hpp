#pragma once

#include "benday/scene/scene.hpp"
#include "oddjobs/jobs/wobble_league/rules/field.hpp"

#include <array>
#include <vector>

namespace oddjobs::wobble_league {

/// The balls, the paint bombs and a loose crown, between two steps.
class BallsView {
public:
    explicit BallsView(const Field& field);

    /// Call it for each step of the world.
    void advance(std::span<const Event> events);
    void draw(benday::Scene& scene, float blend) const;

private:
    struct Shown {
        benday::Stance before;
        benday::Stance now;
        float swell = 0;
    };

    /// Nobody's, and then each team's.
    using ByTeam = std::array<benday::MeshRef, 1 + benday::most_seats>;

    benday::MeshRef mesh_of(const Ball& ball) const;

    const Field& field_;
    std::vector<Shown> shown_;
    ByTeam plain_;
    ByTeam bombs_;
    benday::MeshRef crown_;
};

/// The height of what lies under a point, if anything does.
std::optional<float> ground_under(const Field& field, vec3 point);

} // namespace oddjobs::wobble_league
