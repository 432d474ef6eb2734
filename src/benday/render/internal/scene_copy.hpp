#pragma once

#include "benday/render/internal/program.hpp"
#include "benday/render/internal/render_view.hpp"
#include "benday/render/internal/target.hpp"

namespace benday {

/// A copy of the colour and depth drawn so far, for shaders that include scene_copy.glsl.
class SceneCopy {
public:
    /// Copies the pixels that things with that surface cover, and `margin` pixels round each. At
    /// least one such thing must be visible. Leaves the view's area bound.
    SceneCopy(const RenderView& view, Target& target, Surface surface, float margin);

    /// Copies the whole view.
    SceneCopy(const RenderView& view, Target& target);

    void set(Program& program) const;

private:
    const FramebufferCopy* copy_ = nullptr;
    PixelRect copied_; ///< The whole view, of which only some parts are up to date.
    mat4 pixel_to_world_;
};

bool shows_any(const RenderView& view, Surface surface);

} // namespace benday
