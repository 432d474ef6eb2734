#pragma once

#include "benday/scene/scene.hpp"

namespace benday {

/// Many distant instances of one upright model, such as a tree. They are drawn as billboards, or as
/// meshes if `Look::billboards` is off.
class Grove {
public:
    /// Renders the billboard's image, with the look's light and ink, from a camera `pitch` degrees
    /// above the horizon.
    Grove(MeshRef model, float pitch, const Look& look = {});

    void plant(vec3 root, float scale);

    /// All instances as one mesh, to cast their shadows in a bake.
    MeshRef solid() const;

    void draw(Scene& scene) const;

private:
    MeshRef model_;
    ImageRef picture_;
    vec3 middle_{};
    float side_ = 0;
    std::vector<glm::vec4> plants_; ///< Each instance's root in xyz, and its scale in w.
};

} // namespace benday
