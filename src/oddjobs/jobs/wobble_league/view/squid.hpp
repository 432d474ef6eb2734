#pragma once

#include "benday/geometry/limb.hpp"
#include "benday/scene/scene.hpp"
#include "oddjobs/jobs/wobble_league/rules/state.hpp"

namespace oddjobs::wobble_league {

/// The giant squid: itself in the great tank, and its tentacles round the pitch.
class Squid {
public:
    explicit Squid(const State& state);

    void advance();
    void draw(benday::Scene& scene, float blend) const;

private:
    void draw_in_tank(benday::Scene& scene) const;
    void draw_tentacle(benday::Scene& scene, std::size_t index, float blend) const;
    void add_arm(benday::Scene& scene, const benday::Reach& reach, float length, float girth,
                 const benday::Thing& style) const;

    const State& state_;
    benday::MeshRef head_;
    benday::MeshRef arm_;
    benday::MeshRef target_;
    std::vector<vec3> tips_before_;
    std::vector<vec3> tips_;
};

} // namespace oddjobs::wobble_league
