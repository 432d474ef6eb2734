#pragma once

#include "oddjobs/jobs/bin_day/art/goose.hpp"
#include "oddjobs/jobs/bin_day/art/raccoon.hpp"
#include "oddjobs/jobs/bin_day/view/glimpse.hpp"

namespace oddjobs::bin_day {

/// Animates the fires, the puddles and the raccoons, which in the village are geese.
class TroubleView {
public:
    explicit TroubleView(const World& world);

    void advance(const World& world);
    void draw(Scene& scene, const Glimpse& glimpse) const;

private:
    struct Animal {
        float yaw = 0;
        float metres_walked = 0;
        float ticks_out = 0;
    };

    void draw_fire(Scene& scene, const Glimpse& glimpse, int index) const;
    void draw_raccoon(Scene& scene, const Glimpse& glimpse, int index) const;

    MeshRef flame_;
    MeshRef pile_;
    MeshRef burnt_pile_;
    MeshRef hay_;
    MeshRef burnt_hay_;
    art::Raccoon raccoon_;
    art::Goose goose_;
    MeshRef puddle_;
    MeshRef slops_;
    MeshRef spark_ring_; ///< Where a fire is about to spread.
    std::vector<float> flame_sizes_;
    std::vector<Animal> animals_;
};

} // namespace oddjobs::bin_day
