#pragma once

#include "benday/render/passes/render_view.hpp"

namespace benday {

/// What the shader that draws a thing's shape in one colour needs: for its ink, shadow and
/// silhouette. Things with equal keys share a draw.
struct ShapeKey {
    static ShapeKey of(const Drawable& item);

    ShaderVariant variant(std::vector<std::string> keywords = {}) const;

    /// Binds the inputs that a packet's things share with `first`. A blended thing counts where it
    /// is at least so opaque.
    void bind(Gpu& gpu, const RenderView& view, const Thing& first,
              float blended_cutoff = solid_alpha) const;

    /// All of the things' shapes: the surface of those with alpha, and otherwise hull and sheets.
    void draw(Gpu& gpu, DrawableSpan packet, Selection selection) const;

    auto operator<=>(const ShapeKey&) const = default;

    MaterialKey material;
    int inputs = 0;
};

} // namespace benday
