#pragma once

#include "benday/render/device/target.hpp"
#include "benday/render/passes/render_view.hpp"

namespace benday {

/// A copy of the colour and depth drawn so far, for shaders that include scene_copy.glsl.
class SceneCopy {
public:
    /// Copies the pixels that some things cover, and `margin` pixels round each. There must be at
    /// least one. Leaves the view's area bound.
    SceneCopy(const RenderView& view, Target& target, DrawableSpan items, float margin);

    /// Copies the whole view.
    SceneCopy(const RenderView& view, Target& target);

    /// For the applied program.
    void bind(Device& device) const;

private:
    const Target* copy_ = nullptr;
    PixelRect copied_; ///< The whole view, of which only some parts are up to date.
    mat4 pixel_to_world_;
};

} // namespace benday
