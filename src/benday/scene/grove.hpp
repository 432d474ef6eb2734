#pragma once

#include "benday/scene/scene.hpp"

namespace benday {

/// Many far copies of one upright model, such as a tree. They are drawn as cards that face the
/// camera, or as themselves without `Look::billboards`.
class Grove {
public:
    /// Renders the card, lit and inked as the look would, from a camera so many degrees up.
    Grove(MeshRef model, float pitch, const Look& look = {});

    void plant(vec3 root, float scale);

    /// All the copies as one solid mesh, for a bake to take their shadows from.
    MeshRef solid() const;

    void draw(Scene& scene) const;

private:
    MeshRef model_;
    ImageRef picture_;
    vec3 middle_{};
    float side_ = 0;
    std::vector<glm::vec4> plants_; ///< Each root, and its scale.
};

} // namespace benday
