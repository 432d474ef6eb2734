#pragma once

#include "benday/scene/scene.hpp"
#include "benday/scene/strider.hpp"
#include "oddjobs/jobs/wobble_league/grounds/roam.hpp"

namespace oddjobs::wobble_league {

/// The film lot's walking cameras.
class Robots {
public:
    explicit Robots(const Roam& roam);

    void advance();
    void draw(benday::Scene& scene) const;

private:
    const Roam& roam_;
    std::vector<benday::Strider> striders_;
    benday::MeshRef body_;
    benday::MeshRef leg_;
    benday::MeshRef foot_;
};

} // namespace oddjobs::wobble_league
