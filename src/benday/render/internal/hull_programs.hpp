#pragma once

#include "benday/render/internal/material_key.hpp"

#include <functional>

namespace benday {

/// The programs that draw a thing's shape in one colour: for its ink, shadow and silhouette. It
/// changes between them only when it must.
class HullPrograms {
public:
    /// Sets what is the same for every thing.
    using Preparation = std::function<void(Program&)>;

    HullPrograms(Gpu& gpu, const Scene& scene, std::vector<std::string> keywords = {},
                 Preparation prepare = {});

    /// The program that draws this thing, in use. For a thing with alpha it draws the surface,
    /// where that is at least so opaque if it is blended. For any other it draws the hull.
    Program& use_for(const Thing& thing, float blended_cutoff = solid_alpha);

private:
    Gpu& gpu_;
    const Scene& scene_;
    std::vector<std::string> keywords_;
    Preparation prepare_;
    Program* in_use_ = nullptr;
    MaterialKey key_;
};

/// All of a thing's shape, with its program from `HullPrograms` in use.
void draw_shape(Gpu& gpu, const Thing& thing);

} // namespace benday
