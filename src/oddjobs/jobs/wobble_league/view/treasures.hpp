#pragma once

#include "benday/ui/view.hpp"
#include "oddjobs/jobs/wobble_league/art/animal.hpp"
#include "oddjobs/jobs/wobble_league/grounds/roam.hpp"

namespace oddjobs::wobble_league {

/// The hats and animals that are still hidden, and the card that tells of one that is found.
class Treasures {
public:
    explicit Treasures(const Roam& roam);

    void advance();
    void draw(benday::Scene& scene) const;
    void draw_news(const benday::Frame& frame) const;

private:
    const Roam& roam_;
    std::vector<art::animals::Model> models_; ///< A hat is a head alone.
    benday::MeshRef sparkle_;
    Finds told_;
    int news_ = nobody;
    int ticks_since_news_ = 0;
};

} // namespace oddjobs::wobble_league
