#pragma once

#include "oddjobs/jobs/sundae_drive/view/glimpse.hpp"

namespace oddjobs::sundae_drive {

/// An ice cream of each flavour, in the colour that the players gave it.
class Cones {
public:
    explicit Cones(const Progress& progress);

    const MeshRef& of(int flavour) const;

    /// Adds those that are on their way from the roof.
    void draw_flying(Scene& scene, const Glimpse& glimpse) const;

private:
    std::vector<MeshRef> meshes_;
};

} // namespace oddjobs::sundae_drive
