#pragma once

#include "benday/scene/scene.hpp"
#include "oddjobs/jobs/wobble_league/rules/state.hpp"

namespace oddjobs::wobble_league {

/// The people in the stands. Each end backs its team, and leaps up when that does well.
class Crowd {
public:
    explicit Crowd(const State& state);

    void advance(std::span<const Event> events);
    void draw(benday::Scene& scene, float seconds) const;

    /// From 0 to 1, for the louder end.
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
    std::array<float, 2> excitement_{};
};

} // namespace oddjobs::wobble_league
