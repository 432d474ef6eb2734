#pragma once

#include "benday/scene/scene.hpp"
#include "oddjobs/jobs/wobble_league/rules/state.hpp"

#include <array>
#include <vector>

namespace oddjobs::wobble_league {

/// The animals in the stands. Each backs a team, and leaps up when that does well.
class Crowd {
public:
    Crowd(const State& state, std::span<const vec3> seats);

    void advance(std::span<const Event> events);
    void draw(benday::Scene& scene, float seconds) const;
    /// From 0 to 1, for the loudest supporters.
    float excitement() const;

private:
    struct Fan {
        vec3 at{};
        int team = 0;
        float keenness = 0; ///< From 0 to 1. The keenest cheer first.
        benday::MeshRef calm;
        benday::MeshRef cheering;
    };

    const State& state_;
    std::vector<Fan> fans_;
    std::array<float, benday::most_seats> excitement_{};
};

} // namespace oddjobs::wobble_league
