#pragma once

#include "oddjobs/jobs/wobble_league/art/animal.hpp"
#include "oddjobs/jobs/wobble_league/grounds/roam.hpp"

namespace oddjobs::wobble_league {

/// The animals who have requests. Each turns to whoever is near, and acts out the ruling.
class Hosts {
public:
    explicit Hosts(const Roam& roam);

    void advance();

    /// Leaves out those who are far from the point that the camera looks at.
    void draw(benday::Scene& scene, vec3 focus) const;

    /// Just over the hat of a task's host.
    vec3 overhead(int task) const;

private:
    void act(int task);

    const Roam& roam_;
    std::vector<art::animals::Model> models_;
    std::vector<art::animals::Posture> postures_;
    benday::MeshRef mark_;
};

} // namespace oddjobs::wobble_league
