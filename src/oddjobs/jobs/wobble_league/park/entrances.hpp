#pragma once

#include "benday/scene/scene.hpp"
#include "oddjobs/jobs/wobble_league/grounds/roam.hpp"

namespace oddjobs::wobble_league {

constexpr float wheel_height = 3.3f;
constexpr float wheel_radius = 1.7f;

/// The mats, and the gates' wheels of sports.
class Entrances {
public:
    explicit Entrances(const Roam& roam);

    void advance();
    void draw(benday::Scene& scene) const;

private:
    void draw_mats(benday::Scene& scene) const;

    const Roam& roam_;
    benday::MeshRef stand_;
    benday::MeshRef wheel_;
    benday::MeshRef doormat_;
    benday::MeshRef task_mat_;
    benday::MeshRef filling_;
    float turned_ = 0; ///< In sports.
    float turning_ = 0;
};

} // namespace oddjobs::wobble_league
