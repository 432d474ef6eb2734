#pragma once

#include "oddjobs/jobs/sundae_drive/view/glimpse.hpp"

namespace oddjobs::sundae_drive {

/// An ice cream of each flavour, in the colour that the players gave it.
class Cones {
public:
    explicit Cones(const Progress& progress);

    const MeshRef& of(int flavour) const;

    /// Adds a cone with whatever is on it, about the place where it is held. `lean` is as in
    /// `Build`.
    void add_treat(Scene& scene, const benday::mat4& held, const Treat& treat, float lean) const;

    /// Adds a glass with so many scoops in it, which stands at `foot`.
    void add_tower(Scene& scene, const benday::mat4& foot, int scoops, float sway) const;

    /// Adds those that are on their way from the roof.
    void draw_flying(Scene& scene, const Glimpse& glimpse) const;

private:
    std::vector<MeshRef> meshes_;
    std::vector<MeshRef> scoops_;
    std::vector<MeshRef> toppings_;
    MeshRef cone_;
    MeshRef glass_;
};

} // namespace oddjobs::sundae_drive
